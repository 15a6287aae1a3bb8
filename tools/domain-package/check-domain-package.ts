import { buildIfStale } from '../bootstrap/build.mjs';
import { withLock } from '../bootstrap/with-lock.mjs';
import { copyProduct } from '../checks/copy-product';
import { missingProgram } from '../checks/outcome';
import { runJest } from '../checks/run-jest';
import { scratchFolder } from '../checks/scratch-folder';
import { installEmbedded } from '../rig/install';
import { lastingPort } from '../rig/lasting-port';
import { startServer } from '../rig/start-server';
import { startImport } from '../soak/rig/deal-sheets';
import { packPackage } from './pack-package';
import { reportApi } from './report-api';
import { findPackageLinters, findReactNative } from './toolboxes';

const DEAL_COUNT = 45;

/** The built server, with a few pages of deals for groups of two. */
async function startStockedServer() {
  const product = scratchFolder();
  await buildIfStale(['api'], () => copyProduct(product));
  const site = await installEmbedded(product);
  const server = await startServer(site, await lastingPort());
  const { ended, output } = startImport(site, 'Duka', DEAL_COUNT, 2);
  if ((await ended) !== 0) throw new Error(`The import failed: ${output.stderr}`);
  return server;
}

/** The packed library, as another team gets it. */
export async function checkDomainPackage() {
  const [LINTERS, REACT_NATIVE] = await Promise.all([findPackageLinters(), findReactNative()]);
  if (!LINTERS || !REACT_NATIVE) {
    return missingProgram(
      'React Native or the package linters could not be installed: run again with npm in reach',
    );
  }
  const [server, TARBALL] = await Promise.all([startStockedServer(), packPackage()]);
  try {
    const env = {
      LINTERS,
      REACT_NATIVE,
      TARBALL,
      API_REPORTS: await reportApi(LINTERS),
      SCRATCH: scratchFolder(),
      SERVER_URL: server.url,
      DEAL_COUNT: String(DEAL_COUNT),
    };
    // The sample app is built inside React Native's folder, which every checkout shares.
    return await withLock(`${REACT_NATIVE}.app.lock`, () =>
      runJest('tools/domain-package/jest.config.js', env),
    );
  } finally {
    await server.stop();
  }
}
