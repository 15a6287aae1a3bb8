import { existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm } from '../bootstrap/run-process.mjs';
import { withLock } from '../bootstrap/with-lock.mjs';
import { PROGRAM_CACHE } from './program-cache';

const FLAGS = [
  '--ignore-scripts',
  '--omit=optional',
  '--no-audit',
  '--no-fund',
  '--loglevel=error',
];

/** The cache's folder `name`, with `packages` in its node_modules, if they could be installed. */
export async function installOnDemand(name: string, packages: string[]) {
  const folder = join(PROGRAM_CACHE, name);
  await withLock(`${folder}.lock`, () =>
    existsSync(folder) ? undefined : install(folder, packages),
  );
  return existsSync(folder) ? folder : undefined;
}

async function install(folder: string, packages: string[]) {
  console.error(`Installing ${packages.join(', ')} in ${folder}…`);
  const draft = mkdtempSync(`${folder}-`);
  try {
    if (await runNpm(['install', '--prefix', draft, ...FLAGS, ...packages])) {
      renameSync(draft, folder);
    }
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
