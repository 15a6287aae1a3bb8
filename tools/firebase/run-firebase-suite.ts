import { cpSync } from 'node:fs';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { missingProgram, type Outcome } from '../checks/outcome';
import { runJest } from '../checks/run-jest';
import { scratchFolder } from '../checks/scratch-folder';
import { findChromium, NO_CHROMIUM } from '../checks/programs';
import { findFirebaseTools } from './firebase-tools';

/** The client library against the server and Firebase's Auth emulator. */
export const checkFirebase = () => runWithEmulator('emulator.test', {});

/** The built web app in Chromium, against the same two. */
export async function checkFirebaseInBrowser() {
  const CHROMIUM = findChromium();
  if (!CHROMIUM) return missingProgram(NO_CHROMIUM);
  const TEST_WEB_BUILD = scratchFolder();
  await buildIfStale(['web'], () =>
    cpSync(fromRoot('dist/apps/web'), TEST_WEB_BUILD, { recursive: true }),
  );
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
    { only: file, offline: true },
  );
}
