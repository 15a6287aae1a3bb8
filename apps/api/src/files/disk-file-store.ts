import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { FileStore } from './file-store';
import { syncFolder } from './sync-folder';

const NOT_A_FILE = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];
const DRAFT_SUFFIX = '.part';

function ignoreMissing(error: NodeJS.ErrnoException) {
  if (NOT_A_FILE.includes(error.code ?? '')) return undefined;
  throw error;
}

// A hidden file at the top, such as the store's id, is about the folder and not part of it.
const isStoredFile = (key: string) => !key.startsWith('.') && !key.endsWith(DRAFT_SUFFIX);

async function* keysUnder(root: string, prefix = ''): AsyncIterable<string> {
  const entries = await readdir(join(root, prefix), { withFileTypes: true }).catch(ignoreMissing);
  for (const entry of entries ?? []) {
    if (entry.isDirectory()) yield* keysUnder(root, `${prefix}${entry.name}/`);
    else if (isStoredFile(prefix + entry.name)) yield prefix + entry.name;
  }
}

export function diskFileStore(folder: string): FileStore {
  const root = resolve(folder);
  const isInside = (key: string) => resolve(root, key).startsWith(root + sep);
  const pathOf = (key: string) => {
    if (!isInside(key)) throw new Error(`The file key ${key} leads out of the store.`);
    return resolve(root, key);
  };

  return {
    async put(key, content) {
      const path = pathOf(key);
      const draft = resolve(dirname(path), `${randomUUID()}${DRAFT_SUFFIX}`);
      await mkdir(dirname(path), { recursive: true });
      try {
        await writeFile(draft, content, { flush: true });
        await rename(draft, path);
      } catch (error) {
        await rm(draft, { force: true });
        throw error;
      }
      for (let name = path; name !== root; name = dirname(name)) await syncFolder(dirname(name));
    },
    async get(key) {
      if (!isInside(key) || key.includes('\0')) return undefined;
      return readFile(pathOf(key)).catch(ignoreMissing);
    },
    remove: (key) => rm(pathOf(key), { recursive: true, force: true }),
    list: () => keysUnder(root),
  };
}
