import { REQUIRED_COLUMNS, type SourceRow } from '../../source-row';
import { quote } from '../../understanding/cell-reader';
import { isFields } from '../../understanding/place-cells';
import { meaningOf } from '../column-titles';
import { type SheetHeader, sheetHeader } from '../sheet-header';
import { MAX_COLUMNS, MAX_ROWS, tooManyColumns, tooManyRows, UnusableFile } from '../unusable-file';
import type { ReadEntries } from './json-entries';

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

export const isNumber = (value: unknown) => typeof value === 'number';

/** A value as a cell would hold it. A list of pictures is joined as a sheet joins them. */
export function jsonText(value: unknown): string {
  if (Array.isArray(value) && !value.some(isNested)) return value.join('|');
  // Parsing has already rounded such a number, and this spelling gets it refused as cut short.
  if (typeof value === 'number' && value > Number.MAX_SAFE_INTEGER) {
    return value.toExponential(5).toUpperCase();
  }
  return isNested(value) ? '' : String(value ?? '');
}

/** A list of objects whose keys are a sheet's titles. A key that is left out is an absent column. */
export async function* jsonSheetRows(readEntries: ReadEntries): AsyncGenerator<SourceRow> {
  const warned = new Set<string>();
  let missing = REQUIRED_COLUMNS;
  let header: SheetHeader | undefined;

  for await (const { row, entry } of readEntries()) {
    if (row > MAX_ROWS) throw tooManyRows();
    if (!isFields(entry)) {
      yield { row, cells: {}, rejection: 'this entry is not an object with a deal in it' };
      continue;
    }
    const titles = Object.keys(entry);
    if (header?.titles.join('\n') !== titles.join('\n')) header = sheetHeader(titles);
    for (const warning of header.warnings) {
      if (!warned.has(warning)) yield { row, warning };
      if (warned.add(warning).size > MAX_COLUMNS) throw tooManyColumns();
    }
    const texts = Object.values(entry).map(jsonText);
    const cells = header.cellsOf(texts, Object.values(entry).map(isNumber));
    missing = missing.filter((column) => !(column in cells));
    const nested = titles.find((title) => holdsObject(entry[title]) && meaningOf(title));
    if (nested) yield { row, cells, rejection: `${quote(nested)} must be text or a number` };
    else if (texts.some((text) => text.trim())) yield { row, cells };
  }
  if (missing.length) throw new UnusableFile(`has no ${missing.join(', ')} key in any entry`);
}

const holdsObject = (value: unknown) =>
  Array.isArray(value) ? value.some(isNested) : isNested(value);
