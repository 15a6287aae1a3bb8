import { scratchFolder } from '@synchronia/testing';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { missingProgram, verdict } from '../checks/outcome';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';
import { copyOfWebBuild } from '../rig/copy-of-build';

/** The built web app in Chromium, with a server that stops, and then serves the next release. */
export async function checkOffline() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const [TEST_WEB_BUILD, TEST_NEXT_WEB_BUILD] = [await copyOfWebBuild(), scratchFolder()];
  // Unminified, each chunk of the same source gets another name, as after a real change.
  const nextRelease = ['--outDir', TEST_NEXT_WEB_BUILD, '--minify', 'false', '--logLevel', 'error'];
  // Under Nx it may inherit another NODE_ENV.
  const asRelease = { env: { NODE_ENV: 'production' } };
  if (!(await runInstalled('vite/bin/vite.js', ['build', 'apps/web', ...nextRelease], asRelease)))
    return verdict(false);

  const env = { CHROMIUM, TEST_WEB_BUILD, TEST_NEXT_WEB_BUILD, TEST_DATABASE: 'embedded' };
  return runJest('tools/offline/jest.config.js', env, { offline: true });
}
