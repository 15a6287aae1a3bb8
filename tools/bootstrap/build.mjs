// @ts-check
import { existsSync, lstatSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runNx, TO_STDERR } from './run-process.mjs';
import { withLock } from './with-lock.mjs';
import { fromRoot, SetupError } from './workspace.mjs';

const WATCHED = [
  'apps',
  'libs',
  'nx.json',
  'package.json',
  'package-lock.json',
  'tsconfig.base.json',
];
const OUTPUTS = {
  api: 'dist/apps/api/main.js',
  web: 'dist/apps/web/index.html',
  backoffice: 'dist/apps/backoffice/index.html',
};

/**
 * Has Nx build the apps, for one process at a time. Nx takes a second to find that it has nothing
 * to do, which every `synchronia` command would pay, so it is asked only once a file was touched.
 * @param {(keyof typeof OUTPUTS)[]} apps
 * @param {() => void} [useBuild] Runs before another process may build again.
 */
export async function buildIfStale(apps, useBuild) {
  function isCurrent() {
    const touchedMs = Math.max(...WATCHED.map((path) => lastTouchedMs(fromRoot(path))));
    return apps.every((app) => existsSync(fromRoot(OUTPUTS[app])) && askedMs(app) > touchedMs);
  }
  if (!useBuild && isCurrent()) return;
  await withLock(fromRoot('node_modules/.cache/build.lock'), async () => {
    if (!isCurrent()) await build(apps);
    useBuild?.();
  });
}

/** @param {string[]} apps */
async function build(apps) {
  console.error(`Building ${new Intl.ListFormat('en-GB').format(apps)}…`);
  // A file that is saved during the build is later than this.
  const began = new Date();
  for (const app of apps) rmSync(markOf(app), { force: true });
  if (!(await runNx(['run-many', '-t', 'build', '-p', ...apps], TO_STDERR))) {
    throw new SetupError('The build failed. The cause is above.');
  }
  for (const mark of apps.map(markOf)) {
    writeFileSync(mark, '');
    utimesSync(mark, began, began);
  }
}

/** @param {string} app */
const markOf = (app) => fromRoot('dist/apps', `${app}.asked`);

/** @param {string} app */
const askedMs = (app) => lstatSync(markOf(app), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/**
 * A folder is touched when a file leaves it.
 * @param {string} path
 * @returns {number}
 */
function lastTouchedMs(path) {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  const names = stats?.isDirectory() ? readdirSync(path) : [];
  return Math.max(stats?.ctimeMs ?? 0, ...names.map((name) => lastTouchedMs(join(path, name))));
}
