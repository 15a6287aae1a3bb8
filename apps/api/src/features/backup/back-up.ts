import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import type { Operator } from '../../cli/program';
import { OperatorError } from '../../operator-error';
import { writeArchive } from './write-archive';
import { describeContents } from './describe-contents';
import { openArchive } from './open-archive';
import { takeSnapshot } from './take-snapshot';

/** The archive gets its name only once it is on disk and has been read back. */
export async function backUp(
  { terminal, services, signal }: Operator,
  file: string,
  { force }: { force?: boolean },
) {
  const path = resolve(terminal.cwd, file);
  if (!force && existsSync(path)) {
    throw new OperatorError(`${file} already exists. Add --force to replace it.`);
  }

  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await writeArchive(draft, signal, async (add) => takeSnapshot(await services(), add));
    const { manifest, close } = await openArchive(draft, signal);
    close();
    await rename(draft, path);
    await syncFolder(dirname(path));
    terminal.out(`Backed up ${describeContents(manifest)} to ${file}.\n`);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, syscall, path: failedPath } = error as NodeJS.ErrnoException;
    if (failedPath !== draft && syscall !== 'write' && syscall !== 'fsync') throw error;
    const cause = code === 'ENOENT' ? 'its folder does not exist' : code;
    throw new OperatorError(`${file} cannot be written (${cause}).`);
  }
}

/** Makes the new name outlast a power cut. Windows cannot sync a folder. */
async function syncFolder(path: string) {
  if (process.platform === 'win32') return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}
