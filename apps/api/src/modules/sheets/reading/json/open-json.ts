import { isFields } from '../../understanding/place-cells';
import { meaningOf } from '../column-titles';
import type { ReadRows } from '../open-source';
import { assertRowLimit } from '../row-limit';
import { sheetRows } from '../sheet-rows';
import { MAX_ROWS, UnusableFile } from '../unusable-file';
import { jsonEntries, type ReadEntries } from './json-entries';
import { jsonRowCounts } from './json-row-counts';
import { isNumber, jsonSheetRows, jsonText } from './json-sheet-rows';
import { openPlaces } from './open-places';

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
