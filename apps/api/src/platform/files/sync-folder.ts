import { open } from 'node:fs/promises';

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
