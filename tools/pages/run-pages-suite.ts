import { scratchFolder } from '@synchronia/testing';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { missingProgram, verdict } from '../checks/outcome';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';
import { copyOfWebBuild } from '../rig/copy-of-build';

/** The pages that the server draws, over HTTP and in Chromium. */
export async function checkPages() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const [TEST_WEB_BUILD, TEST_WARNING_WEB_BUILD] = [await copyOfWebBuild(), scratchFolder()];
  // Only React's development build warns of an attribute that differs from the server's.
  const build = ['build', 'apps/web', '--outDir', TEST_WARNING_WEB_BUILD, '--logLevel', 'error'];
  if (!(await runInstalled('vite/bin/vite.js', build, { env: { NODE_ENV: 'development' } })))
    return verdict(false);

  const env = { CHROMIUM, TEST_WEB_BUILD, TEST_WARNING_WEB_BUILD, TEST_DATABASE: 'embedded' };
  return runJest('tools/pages/jest.config.js', env, { offline: true });
}
