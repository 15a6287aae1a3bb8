import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { FileStore } from './file-store';

const NOT_A_FILE = ['ENOENT', 'ENOTDIR', 'EISDIR', 'ENAMETOOLONG'];
const DRAFT_SUFFIX = '.part';
const RETRIES = 5;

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

/** Starts again if the folder is removed meanwhile, as with the deletion of its account. */
async function writeWhole(path: string, content: Buffer, retries = RETRIES): Promise<void> {
  const draft = resolve(dirname(path), `${randomUUID()}${DRAFT_SUFFIX}`);
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, content, { flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(ignoreMissing);
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || !retries) throw error;
    return writeWhole(path, content, retries - 1);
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
      await writeWhole(path, content);
      for (let name = path; name !== root; name = dirname(name)) await syncFolder(dirname(name));
    },
    async get(key) {
      if (!isInside(key) || key.includes('\0')) return undefined;
      return readFile(pathOf(key)).catch(ignoreMissing);
    },
    // A file may be put in the folder while it is being emptied.
    remove: (key) => rm(pathOf(key), { recursive: true, force: true, maxRetries: RETRIES }),
    list: () => keysUnder(root),
  };
}

/** Removed meanwhile, not readable, or on a system that syncs no folders: Windows, some mounts. */
const CANNOT_SYNC = ['ENOENT', 'EACCES', 'EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'];

/** Makes the names in a folder outlast a power cut. Syncing a file keeps only its content. */
export async function syncFolder(path: string) {
  try {
    const folder = await open(path);
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!CANNOT_SYNC.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  }
}
