import {
  type Coordinates,
  endOfNairobiDay,
  metresBetween,
  startOfNairobiDay,
} from '@synchronia/domain';
import {
  type BusinessRecord,
  checkPosition,
  type DealRecord,
  Fault,
  quote,
  type Read,
  readDay,
  readDegrees,
  readMobileNumber,
  readOpeningHours,
  readValidHours,
  type RowRecord,
  RULES,
  SHORTENED,
} from '../catalogue';
import { type CellReader, cellReader } from './cell-reader';
import { placeCells } from './reading/places';
import type { DayColumn, SourceRow } from './source-row';
import { readCount, readPrice } from './values/amounts';
import { agreesWith, discounted, readDiscount } from './values/discounts';
import { readLocation } from './values/locations';
import { readTrade } from './values/trades';

/** A link may point at the middle of the screen, so only a wider gap is worth a word. */
const LOCATION_AGREES_WITHIN_METRES = 500;

const SUM = /^((grand|sub)[ -]?)?(totals?|jumla):?$/i;

/** Turns one row's text into a typed record. What depends on the stored deal is the catalogue's to judge. */
export function understandRow(
  source: SourceRow,
  regions?: string[],
): { record?: RowRecord; rejection?: string; warnings: string[] } {
  if ('warning' in source) return { warnings: [source.warning] };
  if ('rejection' in source) return { rejection: source.rejection, warnings: [] };
  const text = 'place' in source ? placeCells(source.place, source.set) : source.cells;
  if (text instanceof Fault) return { rejection: text.reason, warnings: [] };

  const cells = cellReader(text);
  const business = understandBusiness(cells, regions);
  const deal =
    'place' in source || source.isPlace ? undefined : understandDeal(cells, source.monthFirst);
  const { faults, warnings } = cells;
  if (!business || faults.length) return { rejection: faults.join('; '), warnings };
  return { record: { row: source.row, business, deal }, warnings };
}

/** Scrapers write a list as `['a.jpg', 'b.jpg']`. */
const listedNames = (text: string) =>
  (/^\[(['"].*['"])?\]$/s.test(text)
    ? text.slice(2, -2).split(/['"], ?['"]/)
    : text.split(/[|\r\n]|[,;]? (?=https:\/\/)/)
  ).flatMap((name) => name.trim() || []);

/** An address is often typed in lines, as on an envelope. */
const oneLine = (read: Read<string>) => (text: string) =>
  read(
    text
      .split(/[\r\n]/)
      .flatMap((line) => line.trim().replace(/,$/, '') || [])
      .join(', '),
  );

function understandBusiness(cells: CellReader, regions?: string[]): BusinessRecord | undefined {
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

/** Without `regions`, any position passes. */
function understandPosition(cells: CellReader, regions?: string[]): Coordinates | undefined {
  const given = readPosition(cells);
  const position = given && regions ? checkPosition(given, regions) : given;
  return position instanceof Fault ? void cells.faults.push(position.reason) : position;
}

function readPosition(cells: CellReader): Coordinates | undefined {
  if (!cells.isFilled('latitude') && !cells.isFilled('longitude')) {
    return cells.exact('location', readLocation) ?? undefined;
  }
  const latitude = cells.required('latitude', readDegrees);
  const longitude = cells.required('longitude', readDegrees);
  if (latitude === undefined || longitude === undefined) return undefined;
  const other = cells.isFilled('location') && readLocation(cells.textOf('location'));
  const metres =
    other && !(other instanceof Fault) ? metresBetween(other, { latitude, longitude }) : 0;
  if (metres > LOCATION_AGREES_WITHIN_METRES) {
    cells.warnings.push(
      `location is ${Math.round(metres)} m from latitude and longitude, which were used`,
    );
  }
  return { latitude, longitude };
}

/** The price as it is given, or else as its discount makes it. */
function understandPrices(cells: CellReader) {
  const isCalculated = !cells.isFilled('price') && cells.isFilled('discount');
  const regularPrice = isCalculated
    ? cells.required('regular_price', readPrice, 'regular_price, which a discount needs,')
    : cells.optional('regular_price', readPrice);
  const readOffer: Read<number> = (text, warn) => readPrice(text, warn, regularPrice ?? undefined);
  const pricePerParticipant = cells.exact('price_per_participant', readOffer);
  const calculated = cells[isCalculated ? 'exact' : 'optional']('discount', (text) => {
    const discount = readDiscount(text);
    if (discount instanceof Fault) return discount;
    return typeof regularPrice === 'number' ? discounted(regularPrice, discount) : undefined;
  });
  if (isCalculated && calculated === null && !cells.faults.length)
    cells.faults.push('price is missing');
  if (isCalculated) return { price: calculated ?? undefined, regularPrice, pricePerParticipant };

  const price = cells.required('price', readOffer);
  if (
    price !== undefined &&
    typeof calculated === 'number' &&
    regularPrice &&
    !agreesWith(price, calculated, regularPrice)
  ) {
    cells.warnings.push(
      `discount ${quote(cells.textOf('discount'))} of ${regularPrice} makes ${calculated}, but the price is ${price}, which was used`,
    );
  }
  return { price, regularPrice, pricePerParticipant };
}

function understandDeal(cells: CellReader, monthFirst: DayColumn[] = []): DealRecord | undefined {
  const headline = cells.required('deal', RULES.headline, 'the deal headline');
  if (SUM.test(headline ?? '') && !cells.isFilled('ref')) {
    cells.faults.push('it is a sum of other rows: if it is a deal, give it a ref');
  }
  const category = cells.required('category', readTrade);
  const { price, regularPrice, pricePerParticipant } = understandPrices(cells);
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
    pricePerParticipant,
    stock: cells.exact('stock', readCount),
    startsAt: instant('starts', startOfNairobiDay),
    endsAt: instant('ends', endOfNairobiDay),
    regularPrice,
    images: cells.optional('images', (text) => RULES.images(listedNames(text))),
  };
  if (headline === undefined || category === undefined || price === undefined) return undefined;
  return { headline, category, price, ...details };
}
