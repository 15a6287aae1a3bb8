import { freePort, installEmbedded, scratchFolder, startServer, urlOf } from '@synchronia/testing';
import { withLock } from '../bootstrap/with-lock.mjs';
import { missingProgram } from '../checks/outcome';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';
import { copyOfBuild } from '../rig/copy-of-build';
import { startImport } from '../soak/rig/deal-sheets';
import { packPackage } from './pack-package';
import { reportApi } from './report-api';
import { findExpo, findPackageTools } from './toolboxes';

const DEAL_COUNT = 45;

/** The built server, with a few pages of deals for groups of two. The example may call it. */
async function startStockedServer(exampleUrl: string) {
  const { product, settings } = await installEmbedded(await copyOfBuild('api'));
  const site = { product, settings: { ...settings, CORS_ORIGINS: exampleUrl } };
  const server = await startServer(site);
  const { ended, output } = startImport(site, 'Duka', DEAL_COUNT, 2);
  if ((await ended) !== 0) throw new Error(`The import failed: ${output.stderr}`);
  return { ...server, site };
}

/** The packed library, as another team gets it. */
export async function checkDomainPackage() {
  if (!findChromium()) return missingProgram(NO_CHROMIUM);
  const [PACKAGE_TOOLS, EXPO] = await Promise.all([findPackageTools(), findExpo()]);
  if (!PACKAGE_TOOLS || !EXPO) {
    return missingProgram(
      'Expo or the package tools could not be installed: run again with npm in reach',
    );
  }
  const EXAMPLE_URL = urlOf(await freePort());
  const [server, TARBALL] = await Promise.all([
    startStockedServer(EXAMPLE_URL),
    packPackage(PACKAGE_TOOLS),
  ]);
  try {
    const env = {
      PACKAGE_TOOLS,
      EXPO,
      EXAMPLE_URL,
      TARBALL,
      API_REPORTS: reportApi(PACKAGE_TOOLS),
      SCRATCH: scratchFolder(),
      SERVER_URL: server.url,
      SITE: JSON.stringify(server.site),
      DEAL_COUNT: String(DEAL_COUNT),
    };
    // The example is built inside Expo's folder, which every checkout shares.
    return await withLock(`${EXPO}.app.lock`, () =>
      runJest('tools/domain-package/jest.config.js', env),
    );
  } finally {
    await server.stop();
  }
}
