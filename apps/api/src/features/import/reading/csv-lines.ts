import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import { unguardFormula } from '../formula-guard';
import { UnusableFile } from './unusable-file';

const MAX_ROW_LENGTH = 1_000_000;

/** One list of cells for each row that a spreadsheet would show. */
export async function* csvLines(text: AsyncIterable<string>): AsyncGenerator<string[]> {
  const parser = parse({
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    max_record_size: MAX_ROW_LENGTH,
  });
  // An error on either side also ends the loop below, where it is handled.
  pipeline(text, parser, () => undefined);
  try {
    for await (const line of parser as AsyncIterable<string[]>) yield line.map(unguardFormula);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const fault =
      error.code === 'CSV_MAX_RECORD_SIZE'
        ? 'is over 1 MB long, or opens a quote that never closes'
        : 'has a quote (") that is misplaced or never closes';
    throw new UnusableFile(`is not valid CSV: row ${parser.info.records + 1} ${fault}`);
  }
}
