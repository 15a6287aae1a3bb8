// A process of its own, so that the server and Cypress can share a network with only loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../apps/api/src/testing/free-port.js';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { FEED, LANDING } from '../budgets/first-screens';
import { neededScripts } from '../budgets/needed-scripts';

const [folder = '', ...args] = process.argv.slice(2);
const port = await freePort();

// None of the caller's own settings may reach this server, least of all DATABASE_URL.
const settings = {
  PORT: String(port),
  DATA_DIR: join(folder, 'data'),
  DEMO: '1',
  FEATURES: process.env.FEATURES,
  // No spec may ask a real tile server. The map's spec answers at this address itself.
  MAP_TILE_URL: `http://127.0.0.1:${port}/test-tiles/{z}/{x}/{y}.svg`,
  RATE_LIMIT: 'off',
  LOG_LEVEL: 'error',
};
const command = join(folder, 'dist/apps/api/main.js');
writeFileSync(join(folder, 'server.json'), JSON.stringify({ command, settings }));

const manifest = JSON.parse(
  readFileSync(join(folder, 'dist/apps/web/.vite/manifest.json'), 'utf8'),
);
const budgetedScripts = {
  landing: neededScripts(manifest, LANDING.entries),
  feed: neededScripts(manifest, FEED.entries),
};

const server = spawn(process.execPath, [command, 'serve'], {
  cwd: folder,
  env: settings,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.once('exit', () => server.kill('SIGKILL'));
process.on('SIGINT', stopWhileStarting).on('SIGTERM', stopWhileStarting);

// The server's first line on stdout says that it is ready.
await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
process.off('SIGINT', stopWhileStarting).off('SIGTERM', stopWhileStarting);
server.stdout.pipe(process.stdout);

const passed =
  server.exitCode === null &&
  (await runInstalled('cypress/bin/cypress', ['run', '-P', fromRoot('apps/web-e2e'), ...args], {
    env: {
      CYPRESS_BASE_URL: `http://127.0.0.1:${port}`,
      CYPRESS_budgetedScripts: JSON.stringify(budgetedScripts),
      E2E_FOLDER: folder,
    },
  }));
process.exit(passed ? 0 : 1);

function stopWhileStarting() {
  process.exit(130);
}
