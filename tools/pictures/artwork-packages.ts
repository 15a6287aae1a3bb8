import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';

export const WORKSPACE_DIR = join(import.meta.dirname, '../..');
export const CACHE_DIR = join(WORKSPACE_DIR, 'node_modules/.cache/pictures');

const VERSIONS = {
  '@iconify-json/fluent-emoji': '1.2.7',
  '@dicebear/core': '9.4.3',
  '@dicebear/open-peeps': '9.4.3',
};

/** The artwork is 100 MB and only this tool reads it, so it is installed on first use. */
export function artworkFile(name: keyof typeof VERSIONS, file: string): string {
  const path = join(CACHE_DIR, 'node_modules', name, file);
  if (!existsSync(path)) {
    const packages = Object.entries(VERSIONS).map((entry) => entry.join('@'));
    mkdirSync(CACHE_DIR, { recursive: true });
    execSync(`npm install --prefix . ${packages.join(' ')}`, { cwd: CACHE_DIR, stdio: 'inherit' });
  }
  return path;
}
