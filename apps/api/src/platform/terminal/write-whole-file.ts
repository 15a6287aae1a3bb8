import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { syncFolder } from '../files/disk-file-store';
import { OperatorError } from '../errors';

interface Target {
  cwd: string;
  /** As the operator typed it. */
  file: string;
  /** Whether an existing file may be replaced. */
  force?: boolean;
}

/** `fill` writes a hidden draft, which then takes the name. The file appears whole or not at all. */
export async function writeWholeFile<Result>(
  { cwd, file, force }: Target,
  fill: (draft: string) => Promise<Result>,
) {
  const path = resolve(cwd, file);
  if (!force && existsSync(path)) {
    throw new OperatorError(`${file} already exists. Add --force to replace it.`);
  }

  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    const result = await fill(draft);
    await rename(draft, path);
    await syncFolder(dirname(path));
    return result;
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, syscall, path: failedPath } = error as NodeJS.ErrnoException;
    if (failedPath !== draft && syscall !== 'write' && syscall !== 'fsync') throw error;
    const cause = code === 'ENOENT' ? 'its folder does not exist' : code;
    throw new OperatorError(`${file} cannot be written (${cause}).`);
  }
}
