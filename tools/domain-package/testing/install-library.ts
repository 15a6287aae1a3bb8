import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runIn } from './run-in';

export const NPM_FLAGS = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];

/** Makes `folder` a project that has the tarball and `others`. */
export async function installLibrary(folder: string, others: string[] = []) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  const packages = [String(process.env.TARBALL), ...others];
  await runIn(folder, 'npm', ['install', '--prefix', folder, ...NPM_FLAGS, ...packages]);
}
