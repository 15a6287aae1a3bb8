import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { installEmbedded, scratchFolder, startServer } from '@synchronia/testing';
import { runNpm, TO_STDERR } from '../bootstrap/run-process.mjs';
import { withLock } from '../bootstrap/with-lock.mjs';
import { SetupError } from '../bootstrap/workspace.mjs';
import { missingProgram } from '../checks/outcome';
import { runJest } from '../checks/run-jest';
import { copyOfBuild } from '../rig/copy-of-build';
import { startImport } from '../soak/rig/deal-sheets';
import { buildPackage, PACKAGE_FOLDER } from './build-package';
import { reportApi } from './report-api';
import { findPackageLinters, findReactNative } from './toolboxes';

/** Builds the library, and resolves to its tarball. */
export async function packPackage() {
  await buildPackage();
  await runNpm(['pack', '--loglevel=error'], { ...TO_STDERR, cwd: PACKAGE_FOLDER });
  const tarball = readdirSync(PACKAGE_FOLDER).find((name) => name.endsWith('.tgz'));
  if (!tarball) throw new SetupError('npm could not pack the domain library. The cause is above.');
  return join(PACKAGE_FOLDER, tarball);
}

const DEAL_COUNT = 45;

/** The built server, with a few pages of deals for groups of two. */
async function startStockedServer() {
  const site = await installEmbedded(await copyOfBuild('api'));
  const server = await startServer(site);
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
