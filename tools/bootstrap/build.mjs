// @ts-check
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fingerprint } from './fingerprint.mjs';
import { runNx, TO_STDERR } from './run-process.mjs';
import { withLock } from './with-lock.mjs';
import { fromRoot, ROOT, SetupError } from './workspace.mjs';

const SHARED_SOURCES = ['libs/domain', 'package-lock.json', 'tsconfig.base.json'];
const APPS = {
  api: { sources: ['apps/api/src', 'apps/api/vite.config.ts'], output: 'main.js' },
  web: { sources: ['apps/web', 'libs/ui'], output: 'index.html' },
};

/** @typedef {keyof typeof APPS} App */

/**
 * Nx takes seconds to find that nothing changed, so each build gets a stamp that says so at once.
 * @param {App[]} apps
 * @param {() => void} [useBuild] Runs before another process may build again.
 */
export async function buildIfStale(apps, useBuild) {
  if (!useBuild && !staleBuilds(apps).length) return;
  await withLock(fromRoot('node_modules/.cache/build.lock'), async () => {
    const stale = staleBuilds(apps);
    if (stale.length) await build(stale);
    useBuild?.();
  });
}

/** @param {App[]} apps */
const staleBuilds = (apps) =>
  apps
    .map((app) => ({
      app,
      output: fromRoot('dist/apps', app, APPS[app].output),
      stamp: fromRoot('dist/apps', `${app}.stamp`),
      digest: fingerprint(ROOT, [...APPS[app].sources, ...SHARED_SOURCES]),
    }))
    .filter(
      ({ output, stamp, digest }) =>
        !existsSync(output) || !existsSync(stamp) || readFileSync(stamp, 'utf8') !== digest,
    );

/** @param {ReturnType<typeof staleBuilds>} stale */
async function build(stale) {
  const apps = stale.map(({ app }) => app);
  console.error(`Building ${apps.join(' and ')}…`);
  for (const { stamp } of stale) rmSync(stamp, { force: true });
  const args = ['run-many', '-t', 'build', '-p', apps.join(','), '--', '--logLevel=warn'];
  if (!(await runNx(args, { ...TO_STDERR, env: { NODE_ENV: 'production' } }))) {
    throw new SetupError('The build failed. The cause is above.');
  }
  for (const { stamp, digest } of stale) writeFileSync(stamp, digest);
}
