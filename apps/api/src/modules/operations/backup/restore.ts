import { resolve } from 'node:path';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import type { FileStore } from '../../../platform/files/file-store';
import { printable } from '../../../platform/terminal/terminal';
import { describeContents, RefusedArchive } from './manifest';
import { type Archive, openArchive } from './open-archive';
import { restoreRows } from './restore-rows';

export async function restore(operator: CommandContext, file: string) {
  try {
    const archive = await openArchive(resolve(operator.terminal.cwd, file), operator.signal);
    await restoreFrom(archive, operator).finally(archive.close);
  } catch (error) {
    if (!(error instanceof RefusedArchive)) throw error;
    throw new OperatorError(`${file} ${printable(error.message)}. Nothing was changed.`);
  }
}

async function restoreFrom(archive: Archive, { terminal, services }: CommandContext) {
  const { store, files } = await services();
  const leftOut = await store.db.transaction().execute(async (db) => {
    const unknownTables = await restoreRows(db, archive);
    // Before the commit, so that no row names a file that is not there yet.
    await restoreFiles(files, archive);
    return unknownTables;
  });

  const { manifest } = archive;
  for (const name of leftOut) {
    terminal.err(`Left out the table ${printable(name)}, which is not one of Synchronia's.\n`);
  }
  const tables = manifest.tables.filter(({ name }) => !leftOut.includes(name));
  const contents = describeContents({ tables, files: manifest.files });
  terminal.out(`Restored ${contents}, as they were at ${printable(manifest.createdAt)}.\n`);
}

/**
 * Adds what the store lacks, and overwrites nothing. If it fails, it takes its own files out again.
 * A file that is there already is usual: a new database may share the old one's store.
 */
async function restoreFiles(files: FileStore, archive: Archive) {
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
