import { isMapLink } from '../../values/locations';
import { MAX_COLUMNS } from '../limits';
import type { Line } from '../line';
import type { Workbook } from './read-workbook';
import {
  type Attributes,
  damagedWorkbook,
  richText,
  unescapeText,
  xmlEvents,
} from './workbook-parts';

const CELL_REFERENCE = /^[A-Z]{1,3}\d*$/;
const LINK_FORMULA = /^HYPERLINK\(\s*"([^"]+)"\s*[,;)]/i;
const HIDDEN = 'this row is hidden in the sheet, and was read like the others';

/** From 0, for a reference such as `AB12`. */
export const columnIndex = (reference: string) =>
  [...reference.replace(/\d+$/, '')].reduce((sum, it) => sum * 26 + it.charCodeAt(0) - 64, 0) - 1;

/** The rows of one sheet, as text. */
export async function* worksheetLines(xml: AsyncIterable<string>, workbook: Workbook) {
  const lines: Line[] = [];
  const inline = richText();
  let line: Line = { row: 0, texts: [] };
  let column = -1;
  let cell: Attributes = {};
  let value: string | undefined;
  let hasFormula = false;

  function cellText(): string {
    if (cell.t === 'inlineStr') return inline.take();
    const isUncalculated = hasFormula && (cell.t === 'str' ? value === undefined : !value);
    if (!value) return isUncalculated ? '#UNCALCULATED!' : '';
    if (cell.t === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (cell.t === 's') return sharedString(workbook, value);
    if (cell.t && cell.t !== 'n') return unescapeText(value);
    const style = Number(cell.s ?? 0);
    if (column < MAX_COLUMNS)
      (line.numbers ??= [])[column] = workbook.wholeStyles[style] ? 'whole' : true;
    return (workbook.numberTexts[style] ?? String)(Number(value));
  }

  function readFormula(formula: string) {
    hasFormula = true;
    const link = LINK_FORMULA.exec(formula)?.[1];
    if (link && column < MAX_COLUMNS && isMapLink(link)) (line.links ??= [])[column] = link;
  }

  const events = xmlEvents(xml, {
    open(name, attributes) {
      if (name === 'row') {
        const warning = /1|true/.test(attributes.hidden ?? '') ? HIDDEN : undefined;
        line = { row: Number(attributes.r) || line.row + 1, texts: [], warning };
        if (!Number.isSafeInteger(line.row) || line.row < 1) throw damagedWorkbook();
        column = -1;
      } else if (name === 'c') {
        [cell, value, hasFormula] = [attributes, undefined, false];
        if (cell.r && !CELL_REFERENCE.test(cell.r)) throw damagedWorkbook();
        column = cell.r ? columnIndex(cell.r) : column + 1;
      } else inline.open(name);
    },
    close(name, text) {
      if (name === 'v') value = text;
      else if (name === 'f') readFormula(text);
      else if (name === 'row') lines.push(line);
      else if (name === 'c') putText(line, column, cellText());
      else inline.close(name, text);
    },
  });
  try {
    while (!(await events.next()).done) yield* lines.splice(0);
  } finally {
    await events.return();
  }
}

export function putText(line: Line, column: number, text: string) {
  if (!text) return;
  if (column >= MAX_COLUMNS) {
    line.isTooWide ||= text.trim() !== '';
    return;
  }
  const { texts } = line;
  while (texts.length < column) texts.push('');
  texts[column] = text;
}

function sharedString({ strings }: Workbook, index: string) {
  const text = strings[Number(index)];
  if (text === undefined) throw damagedWorkbook();
  return text;
}
