import { Fault, quote } from '../../catalogue';
import { isDealColumn, type ReadRows, type SourceRow } from '../source-row';
import { namedColumns } from './header/find-header';
import { HeaderRefusal } from './header/header-refusal';
import { meaningOf } from './header/meanings';
import { type Reading, SAMPLE_ROWS, type SheetHeader, sheetHeader } from './header/sheet-header';
import { jsonEntries, jsonRowCounts, type ReadEntries } from './json-entries';
import { flatFields, isNested, jsonText } from './json-fields';
import { MAX_COLUMNS, MAX_ROWS, tooManyColumns, tooManyRows, UnusableFile } from './limits';
import { isBlank, type Line } from './line';
import { type Fields, isFields, isTagged, openPlaces, placeCells, placeFields } from './places';
import { assertRowLimit, sheetRows } from './sheet-rows';

/** Unread, any of these would offer more than the business meant to. */
const LIMITS = /^(starts|ends|stock|conditions|participants|price_per_participant)$/;

/** The first objects or lists among the entries tell a table, a sheet of objects and tagged places apart. */
export async function openJson(
  text: () => AsyncIterable<string>,
  head: string,
  reading: Reading,
): Promise<ReadRows> {
  const readEntries = jsonEntries(text, head);
  const records = await firstRecords(readEntries);
  const lines = Array.isArray(records[0]) ? () => tableLines(readEntries) : undefined;
  await assertRowLimit(jsonRowCounts(text(), head), lines, reading);
  if (lines) return () => sheetRows(lines(), reading);

  const objects = records.filter(isFields);
  const isDeal = (entry: Fields) => namedColumns(Object.keys(entry)).has('deal');
  if (!objects.some(isTagged) || objects.some(isDeal)) {
    return () => objectRows(readEntries, objects, reading);
  }
  const { set, map } = reading.choices;
  const places = openPlaces(readEntries, set);
  const tagged = objects.map(placeFields);
  const isNamedOtherwise =
    objects.every((place) => placeCells(place) instanceof Fault) &&
    tagged.some((fields) => !fields.name && Object.keys(fields).some(namesBusiness));
  if (!map.size && !Object.keys(set).some(isDealColumn) && !isNamedOtherwise) return places;

  // Its tags are then headers like any others.
  async function* flatPlaces() {
    for await (const { row, place } of places()) {
      yield { row, entry: isFields(place) ? placeFields(place) : place };
    }
  }
  return () => objectRows(flatPlaces, tagged, reading);
}

const namesBusiness = (key: string) =>
  /name|title|business/i.test(key) && /^(business|name)$/.test(meaningOf(key)?.heading ?? '');

async function firstRecords(readEntries: ReadEntries) {
  const records: unknown[] = [];
  for await (const { row, entry } of readEntries()) {
    if (row > MAX_ROWS || records.length >= SAMPLE_ROWS) break;
    if (Array.isArray(entry) && !records.length) return [entry];
    if (!isFields(entry) || !Object.keys(entry).length) continue;
    const isEmptyList = (name: string) => Array.isArray(entry[name]) && !entry[name].length;
    if (!['elements', 'features', 'deals'].some(isEmptyList)) records.push(entry);
  }
  if (!records.length) throw new UnusableFile('is JSON with no deals or places in it');
  return records;
}

async function* tableLines(readEntries: ReadEntries) {
  for await (const { row, entry } of readEntries()) {
    const values: unknown[] = Array.isArray(entry) ? entry : [entry];
    const numbers = values.map((value) => typeof value === 'number');
    yield { row, texts: values.map(jsonText), numbers };
  }
}

/** A list of objects whose keys are a sheet's titles. A key that is left out is an absent column. */
async function* objectRows(
  readEntries: ReadEntries,
  firstObjects: Fields[],
  reading: Reading,
): AsyncGenerator<SourceRow> {
  const indexes = new Map<string, number>();
  function lineOf(entry: Fields, row = 0) {
    const line = { row, isSparse: true, texts: [] as string[], numbers: [] as boolean[] };
    for (const [key, value] of flatFields(entry)) {
      const index = indexes.get(key) ?? indexes.set(key, indexes.size).size - 1;
      if (index >= MAX_COLUMNS) throw tooManyColumns();
      line.texts[index] = jsonText(value);
      line.numbers[index] = typeof value === 'number';
    }
    return line satisfies Line;
  }
  const samples = firstObjects.map((entry) => lineOf(entry));
  const headerSoFar = () => sheetHeader({ texts: [...indexes.keys()] }, samples, reading);

  /** Any later entry may bring a key that the first ones lack, so all are read before a refusal. */
  async function headerOfKeys() {
    try {
      return headerSoFar();
    } catch (error) {
      if (!(error instanceof HeaderRefusal)) throw error;
      for await (const { entry } of readEntries()) if (isFields(entry)) lineOf(entry);
      return headerSoFar();
    }
  }
  const warned = new Set<string>();
  let header: SheetHeader | undefined;

  for await (const { row, entry } of readEntries()) {
    if (row > MAX_ROWS) throw tooManyRows();
    if (!isFields(entry)) {
      yield {
        row,
        cells: {},
        rejection: 'this entry is not an object with a deal or a place in it',
      };
      continue;
    }
    const line = lineOf(entry, row);
    if (header?.titles.length !== indexes.size) {
      header = await headerOfKeys();
      for (const warning of header.warnings.filter((text) => !warned.has(text))) {
        warned.add(warning);
        yield { row, warning };
      }
    }
    const nested =
      header.hasDeals &&
      Object.keys(entry).find(
        (key) => isNested(entry[key]) && holdsObject(entry[key]) && isExact(key, entry[key]),
      );
    if (nested) {
      const rejection = `${quote(nested)} must be text or a number`;
      yield { row, cells: header.cellsOf(line), rejection };
    } else if (!isBlank(line)) yield* header.rowsOf(line);
  }
}

const holdsObject = (value: unknown) => !Array.isArray(value) || value.some(isNested);

/** Whether guessing at the parts of such a value could change the offer. */
function isExact(key: string, value: unknown) {
  const heading = meaningOf(key)?.heading ?? '';
  return (
    LIMITS.test(heading) ||
    (heading === 'valid' && !Array.isArray(value)) ||
    (Array.isArray(value) && /^(business|deal|price|ref)$/.test(heading))
  );
}
