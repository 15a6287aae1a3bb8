import {
  cleanText,
  type Coordinates,
  endOfNairobiDay,
  startOfNairobiDay,
} from '@synchronia/domain';
import {
  type BusinessRecord,
  checkPosition,
  type DealRecord,
  Fault,
  type Read,
  readCategory,
  readDay,
  readDegrees,
  readMobileNumber,
  readOpeningHours,
  readTyped,
  readValidHours,
  type RowRecord,
  RULES,
  SHORTENED,
} from '../catalogue';
import { readCount, readPrice } from './amounts';
import { placeCells } from './reading/places';
import type { Cells, Column, DayColumn, SourceRow } from './source-row';

const SPREADSHEET_ERROR =
  /^#(N\/A|NAME\?|(REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|ERROR|UNCALCULATED)!|#{4,})$/;

type CellReader = ReturnType<typeof cellReader>;

/** Turns one row's text into a typed record. What depends on the stored deal is the catalogue's to judge. */
export function understandRow(
  source: SourceRow,
  regions: string[],
): { record?: RowRecord; rejection?: string; warnings: string[] } {
  if ('warning' in source) return { warnings: [source.warning] };
  if ('rejection' in source) return { rejection: source.rejection, warnings: [] };
  const text = 'place' in source ? placeCells(source.place) : source.cells;
  if (text instanceof Fault) return { rejection: text.reason, warnings: [] };

  const cells = cellReader(text);
  const business = understandBusiness(cells, regions);
  const deal = 'place' in source ? undefined : understandDeal(cells, source.monthFirst);
  const { faults, warnings } = cells;
  if (!business || faults.length) return { rejection: faults.join('; '), warnings };
  return { record: { row: source.row, business, deal }, warnings };
}

/** Reads the cells of one row, and collects what is wrong with them. */
function cellReader(cells: Cells) {
  const faults: string[] = [];
  const warnings: string[] = [];
  const brokenCell = new Fault("is a spreadsheet's error, where a value should be");

  function valueOf<Value>(column: Column, read: Read<Value>, complain: (reason: string) => void) {
    if (cells[column] === undefined) return undefined;
    const readCell: Read<Value> = (text, warn) =>
      SPREADSHEET_ERROR.test(text) ? brokenCell : read(text, warn);
    const value = readTyped(column, cells[column], readCell, ({ reason }) => warnings.push(reason));
    if (!(value instanceof Fault)) return value;
    complain(value.reason);
    return null;
  }

  const isFilled = (column: Column) => cleanText(cells[column] ?? '') !== '';
  /** May be empty, but costs the row when it is unreadable. */
  const exact = <Value>(column: Column, read: Read<Value>) =>
    valueOf(column, read, (reason) => faults.push(reason));

  return {
    faults,
    warnings,
    exact,
    isFilled,
    /** Undefined when the column is absent, and null when the cell is empty or unreadable. */
    optional: <Value>(column: Column, read: Read<Value>) =>
      valueOf(column, read, (reason) => warnings.push(`${reason}, so it was left out`)),
    required<Value>(column: Column, read: Read<Value>, meaning: string = column) {
      if (!isFilled(column)) faults.push(`${meaning} is missing`);
      return exact(column, read) ?? undefined;
    },
  };
}

/** An address is often typed in lines, as on an envelope. */
const oneLine = (read: Read<string>) => (text: string) =>
  read(
    text
      .split(/[\r\n]/)
      .flatMap((line) => line.trim().replace(/,$/, '') || [])
      .join(', '),
  );

function understandBusiness(cells: CellReader, regions: string[]): BusinessRecord | undefined {
  const name = cells.required('business', RULES.name, 'the business name');
  const details = {
    position: understandPosition(cells, regions),
    city: cells.optional('city', RULES.city) ?? undefined,
    address: cells.optional('address', oneLine(RULES.address)) ?? undefined,
    landmark: cells.optional('landmark', oneLine(RULES.landmark)) ?? undefined,
    whatsapp: cells.optional('whatsapp', readMobileNumber) ?? undefined,
    serviceHours: cells.optional('hours', readOpeningHours) ?? undefined,
    logo: cells.optional('logo', RULES.logo) ?? undefined,
  };
  return name === undefined ? undefined : { name, ...details };
}

function understandPosition(cells: CellReader, regions: string[]): Coordinates | undefined {
  if (!cells.isFilled('latitude') && !cells.isFilled('longitude')) return undefined;
  const latitude = cells.required('latitude', readDegrees);
  const longitude = cells.required('longitude', readDegrees);
  if (latitude === undefined || longitude === undefined) return undefined;
  const position = checkPosition({ latitude, longitude }, regions);
  return position instanceof Fault ? void cells.faults.push(position.reason) : position;
}

function understandDeal(cells: CellReader, monthFirst: DayColumn[] = []): DealRecord | undefined {
  const headline = cells.required('deal', RULES.headline, 'the deal headline');
  const category = cells.required('category', readCategory);
  const price = cells.required('price', readPrice);
  const instant = (column: DayColumn, instantOf: (day: string) => Date) =>
    cells.exact(column, (text, warn) => {
      const day = readDay(text, warn, monthFirst.includes(column) ? 'month' : 'day');
      return day instanceof Fault ? day : instantOf(day);
    });
  const details = {
    // Without its ref, a row could be taken for another deal.
    ref: cells.exact('ref', (text) =>
      /^\d[.,]\d+E\+\d\d$/.test(text) ? new Fault(SHORTENED) : RULES.ref(text),
    ),
    description: cells.exact('description', RULES.description),
    // Left empty, any of these would offer more than the business meant to.
    conditions: cells.exact('conditions', RULES.conditions),
    valid: cells.exact('valid', (text, warn) => {
      const hours = readValidHours(text, warn);
      return hours instanceof Fault ? hours : RULES.valid(hours);
    }),
    participants: cells.exact('participants', readCount),
    pricePerParticipant: cells.exact('price_per_participant', readPrice),
    stock: cells.exact('stock', readCount),
    startsAt: instant('starts', startOfNairobiDay),
    endsAt: instant('ends', endOfNairobiDay),
    regularPrice: cells.optional('regular_price', readPrice),
    images: cells.optional('images', (text) =>
      RULES.images(text.split(/[|\r\n]|[,;]? (?=https:\/\/)/).flatMap((name) => name.trim() || [])),
    ),
  };
  if (headline === undefined || category === undefined || price === undefined) return undefined;
  return { headline, category, price, ...details };
}
