import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from '../bootstrap/workspace.mjs';

/** A long run uses a copy of the build, so that a rebuild meanwhile cannot break it. */
export function copyProduct(folder: string) {
  for (const path of ['package.json', 'dist/apps']) {
    cpSync(fromRoot(path), join(folder, path), { recursive: true });
  }
  for (const path of ['node_modules', 'apps']) {
    symlinkSync(fromRoot(path), join(folder, path), 'junction');
  }
}
