import { MAX_TITLE_ROWS } from '../sheet-header';
import { MAX_ROWS, tooManyRows } from '../unusable-file';

/** Refuses an overlong sheet by a search, which is far quicker than parsing up to the limit. */
export async function assertRowLimit(xml: AsyncIterable<string>) {
  let filledCount = 0;
  for await (const piece of xml) {
    // A row cut between two pieces may be missed here. The parse counts exactly.
    for (const row of piece.split('</row>').slice(0, -1)) if (/<\/[vt]>/.test(row)) filledCount++;
    if (filledCount > MAX_ROWS + MAX_TITLE_ROWS + 1) throw tooManyRows();
  }
}
