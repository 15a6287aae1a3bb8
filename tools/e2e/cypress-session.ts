// A process of its own, so that the server and Cypress can share a network with only loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { freePort } from '../../apps/api/src/testing/free-port.js';
import { launchCypress } from './launch-cypress';
import { commandIn, testTilesAt } from './server-under-test';

const [folder = '', ...args] = process.argv.slice(2);
const port = await freePort();
const baseUrl = `http://127.0.0.1:${port}`;

// None of the caller's own settings may reach this server, least of all DATABASE_URL.
const settings = {
  PORT: String(port),
  DATA_DIR: join(folder, 'data'),
  DEMO: '1',
  FEATURES: process.env.FEATURES,
  MAP_TILE_URL: testTilesAt(baseUrl),
  RATE_LIMIT: 'off',
  LOG_LEVEL: 'error',
};

const server = spawn(process.execPath, [commandIn(folder), 'serve'], {
  cwd: folder,
  env: settings,
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.once('exit', () => server.kill('SIGKILL'));
process.on('SIGINT', stopWhileStarting).on('SIGTERM', stopWhileStarting);

// The server's first line on stdout says that it is ready.
await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
process.off('SIGINT', stopWhileStarting).off('SIGTERM', stopWhileStarting);
// The rest is each mailed link, which would bury the results.
server.stdout.resume();

const passed =
  server.exitCode === null && (await launchCypress({ baseUrl, folder, settings }, args));
process.exit(passed ? 0 : 1);

function stopWhileStarting() {
  process.exit(130);
}
