import type { Line } from '../sheet-rows';
import { MAX_ROWS, tooMany } from '../unusable-file';
import { columnIndex, putText } from './worksheet-lines';

/** By first row, the cells that are merged downwards. */
export type Merges = Map<number, { column: number; lastRow: number }[]>;

const MERGE = /<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)["']/g;
const OVERLAP_LENGTH = 100;

/** They are listed after the rows, so this is a pass of its own: a search is quicker than a parse. */
export async function findMerges(xml: AsyncIterable<string>): Promise<Merges> {
  const merges: Merges = new Map();
  let rest = '';
  let count = 0;
  for await (const piece of xml) {
    const text = rest + piece;
    let end = 0;
    for (const { 0: whole, 1: letters = '', 2: first, 3: last, index } of text.matchAll(MERGE)) {
      end = index + whole.length;
      if (first === last) continue;
      if (++count > MAX_ROWS) throw tooMany(MAX_ROWS, 'merged cells');
      const inRow = merges.get(Number(first)) ?? [];
      inRow.push({ column: columnIndex(letters), lastRow: Number(last) });
      merges.set(Number(first), inRow);
    }
    rest = text.slice(Math.max(end, text.length - OVERLAP_LENGTH));
  }
  return merges;
}

/** Gives a merged cell's text to each row beside it, as for a business named once for its deals. */
export async function* fillMerges(lines: AsyncIterable<Line>, merges: Merges) {
  const open = new Map<number, { text: string; isNumber: boolean; lastRow: number }>();
  // A damaged sheet may give one row's number to any number of rows.
  let lastStart = 0;
  for await (const line of lines) {
    for (const [column, { text, isNumber, lastRow }] of open) {
      if (line.row > lastRow) open.delete(column);
      else if (line.texts.length) {
        putText(line, column, text);
        (line.numbers ??= [])[column] = isNumber;
      }
    }
    for (const { column, lastRow } of line.row > lastStart ? (merges.get(line.row) ?? []) : []) {
      const text = line.texts[column];
      if (text) open.set(column, { text, isNumber: line.numbers?.[column] ?? false, lastRow });
    }
    lastStart = Math.max(lastStart, line.row);
    yield line;
  }
}
