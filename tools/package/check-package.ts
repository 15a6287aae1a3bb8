import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { runNpm } from '../bootstrap/run-process.mjs';
import { SetupError } from '../bootstrap/workspace.mjs';
import { runJest } from '../checks/run-jest';

/** Packs the product, installs the tarball in an empty folder, and tests it there. */
export async function checkPackage() {
  const [packed, TEST_INSTALL_DIR] = [scratchFolder(), scratchFolder()];
  await npm('pack', '--pack-destination', packed);
  const tarballs = readdirSync(packed).map((name) => join(packed, name));
  // No lockfile holds here, so a package that wants a newer Node can slip in.
  const options = ['--engine-strict', '--prefer-offline', '--no-audit', '--no-fund'];
  await npm('install', '--prefix', TEST_INSTALL_DIR, ...options, ...tarballs);
  return runJest('tools/package/jest.config.js', { TEST_INSTALL_DIR });
}

async function npm(command: string, ...args: string[]) {
  if (!(await runNpm([command, ...args, '--loglevel=error']))) {
    throw new SetupError(`\`npm ${command}\` failed. The cause is above.`);
  }
}
