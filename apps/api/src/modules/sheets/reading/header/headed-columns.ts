import { Fault } from '../../../catalogue';
import { type Choices, IGNORE } from '../../choices';
import { isDealColumn } from '../../source-row';
import { readPrice } from '../../values/amounts';
import { readDiscount } from '../../values/discounts';
import { isMapLink, readLocation } from '../../values/locations';
import { readTrade } from '../../values/trades';
import type { Heading } from './header-names';
import { keyOf, meaningOf } from './meanings';

/** One column of a file, and what it is read as. */
export interface Headed {
  index: number;
  title: string;
  /** Its first filled cells. */
  samples: string[];
  heading?: Heading;
  rank: number;
  isPart?: boolean;
  /** The operator named it. */
  isMapped?: boolean;
  /** Why it is not read, or how it came to be read as it is. */
  note?: string;
}

/** The highest of Google's price levels. */
const MAX_PRICE_LEVEL = 4;
/** As a headline, "Title" goes after "Offer name", and before "Product" or "Service". */
const TITLE_RANK = (meaningOf('offer name')?.rank ?? 0) + 0.5;
const OTHER_UNIT = /[$€£%]|\b(usd|eur|gbp|ugx|tzs|dollars?|euros?|cents|thousands|000s?)\b/i;

export const isInOtherUnit = ({ title }: Headed) => OTHER_UNIT.test(title.replaceAll('_', ' '));

export const mostly = ({ samples }: Headed, holds: (cell: string) => unknown) =>
  samples.filter(holds).length > samples.length / 2;

export const readsAs = (read: (cell: string) => unknown) => (cell: string) =>
  !(read(cell) instanceof Fault);

const amountOf = (cell = '') => Number(readPrice(cell, () => undefined));

/** `$$`, a range and a level from 1 to 4 describe a place. */
export const holdsPrices = (column: Headed) =>
  !isInOtherUnit(column) &&
  mostly(column, (cell) => amountOf(cell) >= 0) &&
  column.samples.some((cell) => amountOf(cell) > MAX_PRICE_LEVEL);

export const holdsPosition = readsAs(readLocation);

/** The column that `--map` means: by its header, exactly or loosely, or by its number, as `#3`. */
export function indexOfHeader(titles: string[], header: string) {
  const number = Number(/^#(\d+)$/.exec(header)?.[1]);
  if (titles.includes(header)) return titles.indexOf(header);
  if (number) return number <= titles.length ? number - 1 : -1;
  const key = keyOf(header);
  return key ? titles.findIndex((title) => keyOf(title) === key) : -1;
}

/** Gives each column a heading, by its header, its neighbours and its first cells. */
export function headColumns(titles: string[], rows: string[][], { set, map }: Choices) {
  const columns = titles.map((title, index): Headed => {
    const samples = rows.flatMap((row) => row[index]?.trim() || []);
    return { index, title, samples, rank: 0, ...meaningOf(title) };
  });
  for (const [header, heading] of map) {
    const column = columns[indexOfHeader(titles, header)];
    const chosen = { heading: heading === IGNORE ? undefined : heading, rank: -1, isMapped: true };
    if (column) Object.assign(column, chosen, { isPart: heading === 'images' });
  }

  const all = (...headings: Heading[]) =>
    columns
      .filter(({ heading }) => heading && headings.includes(heading))
      .sort((a, b) => a.rank - b.rank);
  const free = (heading: Heading) => all(heading).filter(({ isMapped }) => !isMapped);
  const leaveOut = (column: Headed, note: string) =>
    Object.assign(column, { heading: undefined, note });
  const readAs = (column: Headed, heading: Heading, why?: string) =>
    Object.assign(column, { heading, note: why && `was read as ${heading}, because ${why}` });

  function settleLocations() {
    const hasDegrees = all('latitude').length > 0;
    const isPlaced = (cell: string) => holdsPosition(cell) || (!hasDegrees && isMapLink(cell));
    for (const column of [...all('place'), ...all('link')]) {
      const isPlace = column.heading === 'place';
      column.rank += 1000;
      if (column.samples.some(isPlaced) || (isPlace && !column.samples.length)) {
        readAs(column, 'location');
      } else if (
        isPlace &&
        !all('address').length &&
        !mostly(column, (cell) => /^http|^[\d.]+$/.test(cell))
      ) {
        readAs(column, 'address', 'it holds no position');
      } else leaveOut(column, 'holds no position');
    }
  }

  /** Beside a product, an "Offer" of "20% off" is not the headline. */
  function settleDiscounts() {
    for (const column of free('deal').filter(({ rank }) => rank > 0)) {
      const isSpare = all('deal').length > 1 || all('deal', 'name', 'business').length > 2;
      if (isSpare && mostly(column, readsAs(readDiscount))) {
        readAs(column, 'discount', 'it holds discounts').rank += 1000;
      }
    }
  }

  /** "Price" beside "Offer price" is the regular one, where the rows bear that out. */
  function settlePrices() {
    for (const column of set.price ? free('price') : []) {
      if (!holdsPrices(column)) leaveOut(column, 'holds no prices in shillings');
    }
    const isPlain = ({ title }: Headed) => /^(price|bei|cost)(ke?s|kshs?)?$/.test(keyOf(title));
    const plain = all('price').find(isPlain);
    const offer = all('price').find((column) => !isPlain(column));
    if (!plain || !offer || all('price').length > 2 || all('regular_price').length) return;
    const gaps = rows.map((row) => amountOf(row[plain.index]) - amountOf(row[offer.index]));
    if (!plain.isMapped && gaps.some((gap) => gap > 0) && !gaps.some((gap) => gap < 0)) {
      readAs(plain, 'regular_price', 'a lower price stands beside it');
    }
  }

  function settleNames(hasPrices: boolean) {
    const hasPosition = all('latitude', 'location').length > 0;
    for (const column of all('name')) {
      const hasBusiness = all('business').length > 0 || 'business' in set;
      const lacksDeal = !all('deal').length && !('deal' in set);
      const isTitle = keyOf(column.title) === 'title';
      const [named] = all('business');
      if (isTitle && named && hasPrices && !lacksDeal) {
        readAs(column, 'deal').rank = TITLE_RANK;
      } else if (lacksDeal && hasBusiness && hasPrices) {
        readAs(column, 'deal', isTitle ? undefined : 'the business is named elsewhere');
      } else if (lacksDeal && !hasPosition && all('name').length < 2 && isPriceList(hasPrices)) {
        readAs(column, 'deal', 'the file lists prices and no places');
      } else {
        // In a list of places, a bare "shop" or "hotel" beside the name is its kind.
        const isPlainer =
          lacksDeal && !isTitle && named && !/name|business|jina/i.test(named.title);
        column.rank = isPlainer && !named.isMapped ? 0 : column.rank + 1000;
        readAs(column, 'business', isTitle ? 'nothing else names one' : undefined);
      }
    }
  }

  /** A list of hotels has prices too, but says where each is. */
  const isPriceList = (hasPrices: boolean) =>
    all('regular_price', 'discount').some(({ samples }) => samples.length) ||
    (hasPrices && !all('address', 'city', 'whatsapp', 'hours').length);

  settleLocations();
  settleDiscounts();
  settlePrices();
  const prices = all('price', 'regular_price', 'discount').filter(
    (column) =>
      column.isMapped ||
      (column.heading === 'discount' ? mostly(column, readsAs(readDiscount)) : holdsPrices(column)),
  );
  const hasPrices = prices.length > 0 || 'price' in set;
  const isHeadedAsDeals =
    all('business').length > 0 && all('category').length > 0 && all('price').length > 0;
  settleNames(hasPrices || (isHeadedAsDeals && all('name').some(({ rank }) => rank === 1)));

  const hasDeals = hasPrices || all('deal').length > 0 || 'deal' in set;
  const namesTrades = ({ samples }: Headed) => samples.some(readsAs(readTrade));
  for (const column of columns) {
    if (!hasDeals && (isDealColumn(column.heading) || column.heading === 'currency')) {
      leaveOut(column, 'belongs to deals, and this is a list of places');
    } else if (column.heading === 'category' && !column.isMapped && !namesTrades(column)) {
      column.rank += 1000;
    }
  }
  return { columns, hasDeals, prices };
}
