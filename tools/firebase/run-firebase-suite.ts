import { join } from 'node:path';
import { missingProgram, type Outcome } from '../checks/outcome';
import { findChromium, installOnDemand, NO_CHROMIUM } from '../checks/programs';
import { runJest } from '../checks/run-jest';
import { copyOfWebBuild } from '../rig/copy-of-build';

const VERSION = '15.38.1';

/** The package's folder, if it could be installed. At over 200 MB it stays out of package.json. */
async function findFirebaseTools() {
  const folder = await installOnDemand(`firebase-tools-${VERSION}`, [`firebase-tools@${VERSION}`]);
  return folder && join(folder, 'node_modules/firebase-tools');
}

/** The client library against the server and Firebase's Auth emulator. */
export const checkFirebase = () => runWithEmulator('(emulator|push).test', {});

/** The built web app in Chromium, against the same two. */
export async function checkFirebaseInBrowser() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const TEST_WEB_BUILD = await copyOfWebBuild();
  return runWithEmulator('browser.test', { CHROMIUM, TEST_WEB_BUILD });
}

async function runWithEmulator(file: string, env: NodeJS.ProcessEnv): Promise<Outcome> {
  const FIREBASE_TOOLS = await findFirebaseTools();
  if (!FIREBASE_TOOLS) {
    return missingProgram('firebase-tools could not be installed: run again with npm in reach');
  }
  return runJest(
    'tools/firebase/jest.config.js',
    { ...env, FIREBASE_TOOLS, TEST_DATABASE: 'embedded', METADATA_SERVER_DETECTION: 'none' },
    { only: [file], offline: true },
  );
}
