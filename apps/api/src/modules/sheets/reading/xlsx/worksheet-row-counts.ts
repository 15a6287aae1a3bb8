import type { RowCounts } from '../row-limit';

const ROW_END = /<\/(?:\w{1,20}:)?row>/;
const VALUE_END = /[^>\s]<\/(?:\w{1,20}:)?[vt]>/;
const OVERLAP_LENGTH = 30;

/** Counts the rows that hold a value. */
export async function* worksheetRowCounts(xml: AsyncIterable<string>): RowCounts {
  let rest = '';
  for await (const piece of xml) {
    const rows = (rest + piece).split(ROW_END);
    const unfinished = rows.pop() ?? '';
    rest = (VALUE_END.exec(unfinished)?.[0] ?? '') + unfinished.slice(-OVERLAP_LENGTH);
    yield rows.filter((row) => VALUE_END.test(row)).length;
  }
}
