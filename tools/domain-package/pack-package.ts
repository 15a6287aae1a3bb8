import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runNpm, TO_STDERR } from '../bootstrap/run-process.mjs';
import { SetupError } from '../bootstrap/workspace.mjs';
import { buildPackage, PACKAGE_FOLDER } from './build-package';

/** Builds the library, and resolves to its tarball. */
export async function packPackage() {
  await buildPackage();
  await runNpm(['pack', '--loglevel=error'], { ...TO_STDERR, cwd: PACKAGE_FOLDER });
  const tarball = readdirSync(PACKAGE_FOLDER).find((name) => name.endsWith('.tgz'));
  if (!tarball) throw new SetupError('npm could not pack the domain library. The cause is above.');
  return join(PACKAGE_FOLDER, tarball);
}
