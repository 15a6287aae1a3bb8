import { stringify } from 'csv-stringify/sync';
import { guardFormula } from '../formula-guard';
import type { Sheet } from './sheet';

/** The sheet as CSV, a batch at a time. */
export async function* csvText({ columns, batches }: Sheet): AsyncGenerator<string> {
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
