import { OperatorError } from '../../../platform/errors';
import { headerDepth, type Line } from './sheet-rows';

export const MAX_FILE_BYTES = 200 * 1024 * 1024;
export const MAX_ROWS = 1_000_000;
export const MAX_COLUMNS = 1000;
/** In characters, for a row of a sheet or an entry of JSON. */
export const MAX_ROW_LENGTH = 1_000_000;

/** Its reason finishes a sentence that starts with "The file". */
export class UnusableFile extends OperatorError {
  constructor(reason: string) {
    super(`The file ${reason}. Nothing was imported.`, 'unusable');
  }
}

export const tooMany = (limit: number, things: string) =>
  new UnusableFile(`has more than ${limit.toLocaleString('en')} ${things}`);

export const tooManyRows = () => tooMany(MAX_ROWS, 'rows');
export const tooManyColumns = () => tooMany(MAX_COLUMNS, 'columns');

/** How many rows end in each piece of a file. Such a search is far quicker than a parse. */
export type RowCounts = AsyncIterable<number>;

/**
 * Refuses an overlong file before it is parsed. A table gives its `lines`, whose titles and header
 * are not rows. A count that is too low only costs time, since the parse counts again.
 */
export async function assertRowLimit(counts: RowCounts, lines?: () => AsyncIterable<Line>) {
  let total = 0;
  let depth = lines ? undefined : 0;
  for await (const count of counts) {
    total += count;
    if (total <= MAX_ROWS) continue;
    if (lines) depth ??= await headerDepth(lines());
    // The parse names a missing header at once.
    if (depth === undefined) return;
    if (total - depth > MAX_ROWS) throw tooManyRows();
  }
}
