import { quote } from '../../../catalogue';
import type { ReadRows } from '../../source-row';
import { findHeader, LEAST_SCORE } from '../header/find-header';
import type { Reading } from '../header/sheet-header';
import { MAX_FILE_BYTES, MAX_ROW_LENGTH, MAX_ROWS, tooMany, UnusableFile } from '../limits';
import type { Line } from '../line';
import { assertRowLimit, type RowCounts, sheetRows, topLines } from '../sheet-rows';
import { findMapLinks, withMapLinks } from './hyperlinks';
import { readWorkbook } from './read-workbook';
import { openParts, type WorkbookParts } from './workbook-parts';
import { columnIndex, putText, worksheetLines } from './worksheet-lines';

/** Reads the first visible sheet with the fullest header, and names any other that seems to hold deals. */
export async function openWorkbook(path: string, reading: Reading): Promise<ReadRows> {
  const surveyed = await openParts(path);
  const { workbook, sheet, merges, links, others } = await survey(surveyed, reading).finally(
    surveyed.close,
  );

  return async function* () {
    for (const { name } of others) {
      const warning = `only the sheet ${quote(sheet.name)} was read: save ${quote(name)} as a file of its own`;
      yield { row: 1, warning };
    }
    const parts = await openParts(path);
    try {
      const lines = worksheetLines(parts.text(sheet.part), workbook);
      yield* sheetRows(withMapLinks(withinTextLimits(fillMerges(lines, merges)), links), {
        ...reading,
        sheetName: sheet.name,
      });
    } finally {
      parts.close();
    }
  };
}

async function survey(parts: WorkbookParts, reading: Reading) {
  const workbook = await readWorkbook(parts);
  const sheets = [];
  for (const sheet of workbook.sheets) {
    const lines = worksheetLines(parts.text(sheet.part), workbook);
    const top = await topLines(withinTextLimits(lines));
    sheets.push({ ...sheet, score: top.length ? findHeader(top, reading.choices).score : -1 });
  }
  const [sheet, ...rest] = sheets.sort((a, b) => b.score - a.score);
  if (!sheet) throw new UnusableFile('has no visible sheet');
  const xml = () => parts.text(sheet.part);
  await assertRowLimit(worksheetRowCounts(xml()), () => worksheetLines(xml(), workbook), reading);
  const others = rest.filter(({ score }) => score >= LEAST_SCORE);
  const links = await findMapLinks(parts, sheet.part);
  return { workbook, sheet, others, links, merges: await findMerges(xml()) };
}

/** A shared or merged text is saved once, and may fill any number of cells. */
async function* withinTextLimits(lines: AsyncIterable<Line>) {
  let total = 0;
  for await (const line of lines) {
    // Each cell counts one more, as its separator would in a CSV.
    const length = line.texts.reduce((sum, text) => sum + text.length + 1, 0);
    if (length > MAX_ROW_LENGTH) throw new UnusableFile(`has over 1 MB in row ${line.row}`);
    total += length;
    if (total > MAX_FILE_BYTES) {
      throw new UnusableFile(`has more than ${MAX_FILE_BYTES / 2 ** 20} MB of text in its cells`);
    }
    yield line;
  }
}

/** By first row, the cells that are merged downwards. */
type Merges = Map<number, { column: number; lastRow: number }[]>;

const MERGE = /<(?:\w{1,20}:)?mergeCell\s+ref=["']([A-Z]{1,3})(\d+):[A-Z]+(\d+)["']/g;
const OVERLAP_LENGTH = 100;

/** They are listed after the rows, so this is a pass of its own: a search is quicker than a parse. */
async function findMerges(xml: AsyncIterable<string>): Promise<Merges> {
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
async function* fillMerges(lines: AsyncIterable<Line>, merges: Merges) {
  const open = new Map<number, { text: string; isNumber: boolean | 'whole'; lastRow: number }>();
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

const ROW_END = /<\/(?:\w{1,20}:)?row>/;
const ROW_OVERLAP_LENGTH = 30;
const VALUE_END = /[^>\s]<\/(?:\w{1,20}:)?[vt]>/;

/** Counts the rows that hold a value. */
export async function* worksheetRowCounts(xml: AsyncIterable<string>): RowCounts {
  let rest = '';
  for await (const piece of xml) {
    const rows = (rest + piece).split(ROW_END);
    const unfinished = rows.pop() ?? '';
    rest = (VALUE_END.exec(unfinished)?.[0] ?? '') + unfinished.slice(-ROW_OVERLAP_LENGTH);
    yield rows.filter((row) => VALUE_END.test(row)).length;
  }
}
