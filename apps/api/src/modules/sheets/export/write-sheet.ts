import { createWriteStream } from 'node:fs';
import { extname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { stringify } from 'csv-stringify/sync';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import { writeWholeFile } from '../../../platform/terminal/write-whole-file';
import { guardFormula } from '../reading/csv';
import type { Sheet } from './deal-rows';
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
  { terminal, signal }: Pick<CommandContext, 'terminal' | 'signal'>,
  { file, force }: SheetTarget,
  sheet: Sheet,
) {
  if (file === undefined) {
    for await (const text of csvText(sheet)) terminal.out(text);
    return;
  }
  const write = WRITERS[extname(file).toLowerCase()];
  if (!write) throw new OperatorError(`The name ${file} must end in .csv or .xlsx.`);
  await writeWholeFile({ cwd: terminal.cwd, file, force }, (draft) =>
    pipeline(write(sheet), createWriteStream(draft, { flush: true }), { signal }),
  );
}

/** The sheet as CSV, a batch at a time. */
async function* csvText({ columns, batches }: Sheet): AsyncGenerator<string> {
  // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
  yield `\ufeff${columns.join(',')}\r\n`;
  for await (const rows of batches) {
    yield stringify(rows, {
      columns,
      record_delimiter: 'windows',
      // Also what a spreadsheet in another locale would split a cell at.
      quoted_match: /[;\t\r\n]/,
      cast: { string: guardFormula },
    });
  }
}
