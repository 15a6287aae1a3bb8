import { MAX_TITLE_ROWS } from './sheet-header';
import { MAX_ROWS, tooManyRows } from './unusable-file';

// These refuse an overlong sheet by a search, which is far quicker than parsing up to the limit.
// They leave room for titles, and may miss a row cut between two pieces: the parse counts exactly.
const MAX_FILLED_ROWS = MAX_ROWS + MAX_TITLE_ROWS + 2;

export async function assertWorksheetRowLimit(xml: AsyncIterable<string>) {
  let count = 0;
  for await (const piece of xml) {
    for (const row of piece.split('</row>').slice(0, -1)) if (/<\/[vt]>/.test(row)) count++;
    if (count > MAX_FILLED_ROWS) throw tooManyRows();
  }
}

export async function assertCsvRowLimit(text: AsyncIterable<string>) {
  let count = 0;
  let isQuoted = false;
  let isFilled = false;
  for await (const piece of text) {
    for (const [index, part] of piece.split('"').entries()) {
      if (index) isQuoted = !isQuoted;
      if (isQuoted) continue;
      isFilled ||= index > 0;
      for (const [lineIndex, line] of part.split(/[\r\n]+/).entries()) {
        if (lineIndex && isFilled) count++;
        isFilled = (!lineIndex && isFilled) || /[^\s,;|]/.test(line);
      }
    }
    if (count > MAX_FILLED_ROWS) throw tooManyRows();
  }
}
