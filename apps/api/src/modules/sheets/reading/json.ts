import { quote } from '../../catalogue';
import { type ReadRows, REQUIRED_COLUMNS, type SourceRow } from '../source-row';
import { jsonEntries, jsonRowCounts, type ReadEntries } from './json-entries';
import { MAX_COLUMNS, MAX_ROWS, tooManyColumns, tooManyRows, UnusableFile } from './limits';
import { isFields, openPlaces } from './places';
import { meaningOf, type SheetHeader, sheetHeader } from './sheet-header';
import { assertRowLimit, sheetRows } from './sheet-rows';

/** The first object or list among the entries tells a deal sheet from places. */
export async function openJson(text: () => AsyncIterable<string>, head: string): Promise<ReadRows> {
  const readEntries = jsonEntries(text, head);
  const first = await firstRecord(readEntries);
  const lines = Array.isArray(first) ? () => tableLines(readEntries) : undefined;
  await assertRowLimit(jsonRowCounts(text(), head), lines);
  if (lines) return () => sheetRows(lines());
  return isDeal(first) ? () => jsonSheetRows(readEntries) : openPlaces(readEntries);
}

async function firstRecord(readEntries: ReadEntries) {
  for await (const { row, entry } of readEntries()) {
    if (row > MAX_ROWS) break;
    if (Array.isArray(entry)) return entry as unknown[];
    if (!isFields(entry) || !Object.keys(entry).length) continue;
    const isEmptyList = (name: string) => Array.isArray(entry[name]);
    if (!['elements', 'features', 'deals'].some(isEmptyList)) return entry;
  }
  throw new UnusableFile('is JSON with no deals or places in it');
}

function isDeal(entry: object) {
  const keys = Object.keys(entry);
  if (keys.some((key) => /^(tags|metadata|properties)$/.test(key)) && !('deal' in entry)) {
    return false;
  }
  return keys.some((key) => ['deal', 'price'].includes(meaningOf(key)?.heading ?? ''));
}

async function* tableLines(readEntries: ReadEntries) {
  for await (const { row, entry } of readEntries()) {
    const values: unknown[] = Array.isArray(entry) ? entry : [entry];
    yield { row, texts: values.map(jsonText), numbers: values.map(isNumber) };
  }
}

const isNested = (value: unknown) => typeof value === 'object' && value !== null;

const isNumber = (value: unknown) => typeof value === 'number';

/** A value as a cell would hold it. A list of pictures is joined as a sheet joins them. */
function jsonText(value: unknown): string {
  if (Array.isArray(value) && !value.some(isNested)) return value.join('|');
  // Parsing has already rounded such a number, and this spelling gets it refused as cut short.
  if (typeof value === 'number' && value > Number.MAX_SAFE_INTEGER) {
    return value.toExponential(5).toUpperCase();
  }
  return isNested(value) ? '' : String(value ?? '');
}

/** A list of objects whose keys are a sheet's titles. A key that is left out is an absent column. */
async function* jsonSheetRows(readEntries: ReadEntries): AsyncGenerator<SourceRow> {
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
