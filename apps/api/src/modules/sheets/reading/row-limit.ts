import { headerDepth, type Line } from './sheet-rows';
import { MAX_ROWS, tooManyRows } from './unusable-file';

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
