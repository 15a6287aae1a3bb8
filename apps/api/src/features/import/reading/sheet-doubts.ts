import type { SourceRow } from '../source-row';
import { quote } from '../understanding/cell-reader';

const DAY_COLUMNS = ['starts', 'ends'] as const;
const TEXT_COLUMNS = ['business', 'city', 'deal', 'description'] as const;
/** What is left of an accent or a curly quote once a program has opened UTF-8 as Windows-1252. */
const GARBLED = /Ã[\xa0-\xbf]|â€|\p{L}\ufffd/u;

/** Doubts about a row that come from how its file was saved. `survey` sees every row first. */
export function sheetDoubts() {
  let monthFirstRow: number | undefined;

  return {
    survey(source: SourceRow) {
      if (monthFirstRow || !('cells' in source)) return;
      const pairs = DAY_COLUMNS.map((column) => leadingPair(source.cells[column]));
      if (pairs.some(([first, second]) => first <= 12 && second > 12)) monthFirstRow = source.row;
    },

    *about(source: SourceRow): Generator<SourceRow> {
      if (!('cells' in source)) return;
      const { row, cells } = source;
      for (const column of monthFirstRow ? DAY_COLUMNS : []) {
        const [first, second] = leadingPair(cells[column]);
        if (first === second || first > 12 || second > 12) continue;
        const warning = `${column} ${quote(cells[column] ?? '')} was read day first, but row ${monthFirstRow} has the month first: check it`;
        yield { row, warning };
      }
      for (const column of TEXT_COLUMNS) {
        const text = cells[column] ?? '';
        if (!GARBLED.test(text)) continue;
        yield { row, warning: `${column} ${quote(text)} looks garbled by a wrong encoding` };
      }
    },
  };
}

function leadingPair(text = ''): [number, number] {
  const [, first = 0, second = 0] = /^\s*(\d\d?)[-/. ](\d\d?)[-/. ]\d/.exec(text) ?? [];
  return [Number(first), Number(second)];
}
