import type { FileStore } from '../../../platform/files/file-store';
import { OperatorError } from '../../../platform/errors';
import type { Archive } from './open-archive';

/**
 * Adds what the store lacks, and overwrites nothing. If it fails, it takes its own files out again.
 * A file that is there already is usual: a new database may share the old one's store.
 */
export async function restoreFiles(files: FileStore, archive: Archive) {
  const added: string[] = [];
  try {
    for (const { key } of archive.manifest.files) {
      const [content, present] = [await archive.file(key), await files.get(key)];
      if (present?.equals(content)) continue;
      if (present) {
        throw new OperatorError(
          `Another file is already stored as ${key}, so nothing was restored. Move it away first.`,
        );
      }
      await files.put(key, content).catch((error: Error) => {
        throw new OperatorError(
          `${key} cannot be stored, so nothing was restored: ${error.message}`,
        );
      });
      added.push(key);
    }
  } catch (error) {
    // The first fault is the one to report, and a file left over is used by the next attempt.
    for (const key of added) await files.remove(key).catch(() => undefined);
    throw error;
  }
}
