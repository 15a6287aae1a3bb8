import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm } from '../bootstrap/run-process.mjs';
import { withLock } from '../bootstrap/with-lock.mjs';
import { PROGRAM_CACHE } from '../checks/program-cache';

const VERSION = '15.38.1';
const FOLDER = join(PROGRAM_CACHE, `firebase-tools-${VERSION}`);

/** The package's folder, if it could be installed. At over 200 MB it stays out of package.json. */
export async function findFirebaseTools() {
  await withLock(`${FOLDER}.lock`, () => (existsSync(FOLDER) ? undefined : install()));
  return existsSync(FOLDER) ? join(FOLDER, 'node_modules/firebase-tools') : undefined;
}

async function install() {
  console.error(`Installing firebase-tools ${VERSION} in ${FOLDER}…`);
  const draft = mkdtempSync(`${FOLDER}-`);
  const flags = [
    '--ignore-scripts',
    '--omit=optional',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  try {
    if (await runNpm(['install', '--prefix', draft, ...flags, `firebase-tools@${VERSION}`])) {
      renameSync(draft, FOLDER);
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
