import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { buildIfStale } from '../bootstrap/build.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';

/** A long run uses a copy of today's build, so that a rebuild meanwhile cannot break it. */
export async function copyOfBuild(...apps: ('api' | 'web' | 'backoffice')[]) {
  const product = scratchFolder();
  await buildIfStale(apps, () => {
    for (const path of ['package.json', ...apps.map((app) => `dist/apps/${app}`)]) {
      cpSync(fromRoot(path), join(product, path), { recursive: true });
    }
  });
  for (const path of ['node_modules', 'apps']) {
    symlinkSync(fromRoot(path), join(product, path), 'junction');
  }
  return product;
}

/** The folder of the web app alone. */
export const copyOfWebBuild = async () => join(await copyOfBuild('web'), 'dist/apps/web');
