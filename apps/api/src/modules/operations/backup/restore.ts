import { resolve } from 'node:path';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { printable } from '../../../platform/terminal/terminal';
import { describeContents } from './describe-contents';
import { type Archive, openArchive } from './open-archive';
import { RefusedArchive } from './refused-archive';
import { restoreFiles } from './restore-files';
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
