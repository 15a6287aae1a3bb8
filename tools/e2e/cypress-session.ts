// A process of its own, so that the server and Cypress can share a network with only loopback.
import { freePort, installEmbedded, startServer, urlOf } from '@synchronia/testing';
import { launchCypress, testTilesAt } from './launch-cypress';

const [folder = '', ...args] = process.argv.slice(2);
const port = await freePort();
const baseUrl = urlOf(port);
const settings = {
  ...(await installEmbedded(folder)).settings,
  PORT: String(port),
  DEMO: '1',
  FEATURES: process.env.FEATURES,
  MAP_TILE_URL: testTilesAt(baseUrl),
  LOG_LEVEL: 'error',
};

const stopWhileStarting = () => process.exit(130);
process.on('SIGINT', stopWhileStarting).on('SIGTERM', stopWhileStarting);
const server = await startServer({ product: folder, settings }, port);
process.off('SIGINT', stopWhileStarting).off('SIGTERM', stopWhileStarting);
// Its stdout has each mailed link, which would bury the results.
server.child.stderr.pipe(process.stderr);

process.exit((await launchCypress({ baseUrl, folder, settings }, args)) ? 0 : 1);
