import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(folder: string): string {
  const isRoot = existsSync(join(folder, 'package.json')) || dirname(folder) === folder;
  return isRoot ? folder : findPackageRoot(dirname(folder));
}

/** The same folder whether this runs from source or from the build. */
const packageRoot = findPackageRoot(dirname(fileURLToPath(import.meta.url)));

export const ASSETS_DIR = join(packageRoot, 'apps/api/assets');
export const WEB_BUILD_DIR = join(packageRoot, 'dist/apps/web');
export const BACK_OFFICE_BUILD_DIR = join(packageRoot, 'dist/apps/backoffice');
