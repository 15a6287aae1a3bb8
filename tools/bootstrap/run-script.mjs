// @ts-check
// This folder runs before anything is installed, so it imports only Node's own modules.
import { pathToFileURL } from 'node:url';
import { buildIfStale } from './build.mjs';
import { installIfStale } from './install.mjs';
import { fromRoot, SetupError } from './workspace.mjs';

const TYPESCRIPT_SCRIPTS = new Map([
  ['test', '../checks/test-script.ts'],
  ['dev', '../dev/dev-script.ts'],
  ['domain', '../domain-package/domain-script.ts'],
  ['e2e', '../e2e/e2e-script.ts'],
  ['screenshots', '../screenshots/screenshots-script.ts'],
  ['storybook', '../storybook/storybook-script.ts'],
  ['soak', '../soak/soak-script.ts'],
  ['bench:api', '../bench/api/bench-api-script.ts'],
  ['bench:search', '../bench/search/bench-search-script.ts'],
  ['bench:web', '../bench/web/bench-web-script.ts'],
  // For Nx's targets.
  ['suite', '../checks/suite-script.ts'],
  ['machine', '../checks/machine-script.ts'],
]);

/** Runs the script that the first argument names. It finds its own arguments in `process.argv`. */
export async function runScript() {
  const [name = ''] = process.argv.splice(2, 1);
  // npm runs `prepare` when it packs this folder, as it does to install from git, and also after a
  // plain `npm install`, which needs no build. Only when packing does it say where the package is from.
  if (name === 'prepare' && !process.env.npm_package_resolved) return;
  try {
    stopWithNpm();
    await installIfStale();
    if (name === 'synchronia') await runSynchronia();
    else if (name === 'build' || name === 'prepare')
      await buildIfStale(['api', 'web', 'backoffice']);
    else await runTypeScript(name);
  } catch (error) {
    console.error(error instanceof SetupError ? error.message : error);
    process.exitCode = 1;
  }
}

/** Runs in this very process, so that signals, streams and the exit code need no passing on. */
async function runSynchronia() {
  await buildIfStale(process.argv[2] === 'serve' ? ['api', 'web', 'backoffice'] : ['api']);
  await import(pathToFileURL(fromRoot('dist/apps/api/main.js')).href);
}

/** @param {string} name */
async function runTypeScript(name) {
  const script = TYPESCRIPT_SCRIPTS.get(name);
  if (!script) throw new SetupError(`There is no script named "${name}".`);
  (await import('tsx/esm/api')).register({ tsconfig: fromRoot('tsconfig.base.json') });
  await import(script);
}

/** npm hands a stop signal to the shell in between, and some shells die without passing it on. */
function stopWithNpm() {
  if (!process.env.npm_lifecycle_event) return;
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}
