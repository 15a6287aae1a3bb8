// A process of its own, so that the server and Cypress can share a network with only loopback.
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import {
  folderInMemory,
  freePort,
  installEmbedded,
  runCommand,
  startServer,
  urlOf,
} from '@synchronia/testing';
import { launchCypress, testTilesAt } from './launch-cypress';
import { signInOperator } from './staging-server';

const [folder = '', features = '', ...args] = process.argv.slice(2);
const hasBackOffice = /^all$|backoffice/i.test(features);
const port = await freePort();
const baseUrl = urlOf(port);
const settings = {
  ...(await installEmbedded(folder, folderInMemory())).settings,
  PORT: String(port),
  DEMO: '1',
  FEATURES: features,
  MAP_TILE_URL: testTilesAt(baseUrl),
  LOG_LEVEL: 'info',
  TEST_RUNS: baseUrl,
};
const site = { product: folder, settings };

const stopWhileStarting = () => process.exit(130);
process.on('SIGINT', stopWhileStarting).on('SIGTERM', stopWhileStarting);
const server = await startServer(site, port);
process.off('SIGINT', stopWhileStarting).off('SIGTERM', stopWhileStarting);

const logFile = join(folder, 'server.log');
server.child.stderr.pipe(createWriteStream(logFile));
createInterface(server.child.stderr).on('line', (line) => {
  if (!/^\{"level":"(info|warn)"/.test(line)) console.error(line);
});

/** So the specs reach this server as they would a staging one. */
async function signIn() {
  const printed = await runCommand(site, ['operators', 'invite', 'QA', '--json']);
  return signInOperator((JSON.parse(printed) as { url: string }).url);
}

const door = hasBackOffice ? { operatorToken: await signIn() } : { site };
process.exit((await launchCypress({ baseUrl, features, logFile, ...door }, folder, args)) ? 0 : 1);
