import type { SourceRow } from '../source-row';
import { quote } from '../understanding/cell-reader';

const TEXT_COLUMNS = ['business', 'city', 'deal', 'description'] as const;
/** What is left of an accent or a curly quote once a program has opened UTF-8 as Windows-1252. */
const GARBLED = /Ã[\xa0-\xbf]|â€|\p{L}\ufffd/u;

/** A warning for each text of a row that was once saved in a wrong encoding. */
export function* garbledTexts(source: SourceRow): Generator<SourceRow> {
  if (!('cells' in source)) return;
  for (const column of TEXT_COLUMNS) {
    const text = source.cells[column] ?? '';
    if (!GARBLED.test(text)) continue;
    yield {
      row: source.row,
      warning: `${column} ${quote(text)} looks garbled by a wrong encoding`,
    };
  }
}
