import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Operator } from '../../../cli/program';
import { OperatorError } from '../../../operator-error';
import { csvText } from './csv-text';
import type { Sheet } from './sheet';
import { xlsxBytes } from './xlsx-bytes';

export interface SheetTarget {
  /** Without one, CSV goes to the terminal. */
  file?: string;
  /** Whether an existing file may be replaced. */
  force?: boolean;
}

const WRITERS: Record<string, (sheet: Sheet) => AsyncIterable<string | Buffer>> = {
  '.csv': csvText,
  '.xlsx': xlsxBytes,
};

/** The file's name decides its format. It appears whole, or not at all. */
export async function writeSheet(
  { terminal, signal }: Pick<Operator, 'terminal' | 'signal'>,
  { file, force }: SheetTarget,
  sheet: Sheet,
) {
  if (file === undefined) {
    for await (const text of csvText(sheet)) terminal.out(text);
    return;
  }
  const path = resolve(terminal.cwd, file);
  const write = WRITERS[extname(path).toLowerCase()];
  if (!write) throw new OperatorError(`The name ${file} must end in .csv or .xlsx.`);
  if (!force && existsSync(path)) {
    throw new OperatorError(`${file} already exists. Add --force to replace it.`);
  }

  const draft = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await pipeline(write(sheet), createWriteStream(draft, { flush: true }), { signal });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    const { code, path: failedPath } = error as NodeJS.ErrnoException;
    if (!failedPath && code !== 'ENOSPC') throw error;
    const cause = code === 'ENOENT' ? 'its folder does not exist' : code;
    throw new OperatorError(`${file} cannot be written (${cause}).`);
  }
}
