import { join } from 'node:path';
import { missingProgram } from '../checks/outcome';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';
import { copyOfBuild } from '../rig/copy-of-build';

/** The built till in Chromium, whose camera sees a voucher as the built web app draws it. */
export async function checkScanner() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const TEST_BUILDS = join(await copyOfBuild('web', 'backoffice'), 'dist/apps');
  const env = { CHROMIUM, TEST_BUILDS, TEST_DATABASE: 'embedded' };
  return runJest('tools/till/jest.config.js', env, { offline: true });
}
