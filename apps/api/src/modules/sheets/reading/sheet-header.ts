import { quote } from '../../catalogue';
import { type Cells, type Column, COLUMNS, FIGURE_COLUMNS, REQUIRED_COLUMNS } from '../source-row';
import { MAX_COLUMNS, tooManyColumns, UnusableFile } from './limits';

/** `coordinates` holds both degrees in one cell, and a `figure` is passed over in silence. */
type Heading = Column | 'coordinates' | 'figure';

const SYNONYMS: Record<Heading, string> = {
  business:
    'business name, name of business, company, company name, merchant, merchant name, vendor, vendor name, partner, venue, shop, store, outlet, biashara, name',
  city: 'town, city town, town city, mji',
  address: 'street, street address, physical address, business address, anwani',
  landmark: 'nearest landmark, directions',
  latitude: 'lat, gps latitude, gps lat',
  longitude: 'lng, lon, long, gps longitude, gps lng, gps long',
  coordinates: 'coords, gps, gps coordinates, lat lng, lat lon, lat long, latitude longitude',
  whatsapp:
    'whatsapp number, whatsapp no, mobile, mobile number, mobile no, phone, phone number, phone no, telephone, tel, cell, contact number, contact, simu',
  hours: 'opening hours, opening times, business hours, working hours, service hours, open hours',
  logo: 'logo url, logo file, business logo',
  ref: 'reference, deal ref, ref no, deal id, deal code, offer code, sku',
  deal: 'headline, deal headline, deal title, deal name, offer, offer title, offer name, title, promotion, ofa',
  category: 'deal category, categories, deal type, type, aina',
  description: 'deal description, details, deal details, desc, maelezo',
  conditions:
    'terms, terms and conditions, terms conditions, t&c, t&cs, ts&cs, small print, fine print, masharti',
  valid:
    'valid on, valid days, valid hours, valid times, valid days and hours, days valid, when valid',
  price: 'deal price, offer price, sale price, discounted price, new price, now, cost, amount, bei',
  regular_price:
    'normal price, original price, usual price, full price, list price, old price, was price, was, rrp',
  participants: 'number of participants, no of participants, group size, people, pax, seats',
  price_per_participant:
    'price per participants, price per person, price per head, price each, per person, group price',
  starts: 'start, start date, starts on, starts at, valid from, first day, from',
  ends: 'end, end date, ends on, ends at, valid until, valid till, valid to, expires, expires on, expiry, expiry date, expiration date, last day, until, to',
  stock: 'quantity, qty, total stock, quantity available',
  images: 'image, photos, photo, pictures, picture, image url, image urls, photo url, picha',
  figure: FIGURE_COLUMNS.join(),
};

const keyOf = (title: string) =>
  title
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const MEANINGS = new Map(
  [...COLUMNS, 'coordinates' as const, 'figure' as const].flatMap((heading) =>
    [heading, ...SYNONYMS[heading].split(',')].map(
      (title, rank) => [keyOf(title), { heading, rank }] as const,
    ),
  ),
);

const MAX_TITLE_LENGTH = 100;
const REMARK = /\([^()]*\)|\[[^[\]]*\]|(\bin )?(?<![a-z])(kes|kshs?)\b/gi;

/** What a title means, whatever its case, spacing and remark. The plainest title has rank 0. */
export function meaningOf(title: string) {
  if (title.length > MAX_TITLE_LENGTH) return undefined;
  const bare = keyOf(title.replace(REMARK, '')).replace(/^(image|photo|picture)\d+$/, '$1');
  return MEANINGS.get(keyOf(title)) ?? MEANINGS.get(bare);
}

/** How many rows of titles and notes may stand above the header. */
export const MAX_TITLE_ROWS = 50;

const OTHER_UNIT = /[$€£%]|\b(usd|eur|gbp|ugx|tzs|dollars?|euros?|cents|thousands|000s?)\b/i;
const MONTH_FIRST = /\bmm?\W+dd?\W+yy/i;

export function missingColumns(titles: string[]) {
  const headings = [...new Set(titles)].map((title) => meaningOf(title)?.heading);
  return REQUIRED_COLUMNS.filter((column) => !headings.includes(column));
}

type Titled = { title: string; meaning: ReturnType<typeof meaningOf> };

export type SheetHeader = ReturnType<typeof sheetHeader>;

/** Names the cells of a table by its titles. */
export function sheetHeader(titles: string[]) {
  if (titles.findLastIndex((title) => title.trim()) >= MAX_COLUMNS) throw tooManyColumns();
  const columns = titles
    .slice(0, MAX_COLUMNS)
    .map((title) => ({ title, meaning: meaningOf(title) }));
  const headings = columns.map((column) => headingOf(column, columns));
  return {
    titles,
    warnings: columns.flatMap(({ title, meaning }, index) => {
      if (!title.trim() || headings[index]) return [];
      const twin = meaning && titles[headings.indexOf(meaning.heading)];
      const cause = twin ? `means the same as ${quote(twin)}` : 'is not understood';
      return `the column ${quote(title)} ${cause}, so it was left out`;
    }),

    cellsOf(line: string[], numbers: boolean[] = []): Cells {
      const cells: Cells = {};
      for (const [index, heading] of headings.entries()) {
        const text = line[index] ?? '';
        if (!heading || heading === 'figure') continue;
        if (heading === 'coordinates') [cells.latitude, cells.longitude] = splitPair(text);
        else if (heading === 'images' && cells.images) cells.images += `|${text}`;
        else if (heading.includes('price') && numbers[index]) cells[heading] = asAmount(text);
        else cells[heading] = text;
      }
      return cells;
    },
  };
}

function headingOf({ title, meaning }: Titled, columns: Titled[]): Heading | undefined {
  if (!meaning) return undefined;
  const { heading, rank } = meaning;
  if (heading === 'figure' || heading === 'images') return heading;
  if (heading.includes('price') && OTHER_UNIT.test(title)) {
    throw new UnusableFile(`has the column ${quote(title)}, but prices must be in shillings`);
  }
  if (MONTH_FIRST.test(title)) {
    throw new UnusableFile(`has the column ${quote(title)}, but dates must have the day first`);
  }
  const rivalHeading = heading === 'coordinates' ? 'latitude' : heading;
  const rivals = columns.filter((other) => other.meaning?.heading === rivalHeading);
  if (heading === 'coordinates') return rivals.length ? undefined : heading;

  const ranks = rivals.map((rival) => rival.meaning?.rank ?? 0);
  // Beside "Deal price", a plain "Price" may well be the regular one.
  const isTie = heading === 'price' || ranks.indexOf(rank) < ranks.lastIndexOf(rank);
  if (rivals.length > 1 && isTie) {
    const named = rivals
      .slice(0, 2)
      .map((rival) => quote(rival.title))
      .join(' and ');
    throw new UnusableFile(`has the column ${heading} twice, as ${named}: rename one`);
  }
  return rank === Math.min(...ranks) ? heading : undefined;
}

/** Typed, `874.125` may have a mark of thousands. A saved number's point is a decimal one. */
const asAmount = (number: string) => number.replace(/^\d+\.\d{3}$/, '$&0');

/** As a map copies it, `-1.28, 36.82`. What is no pair stays whole, to be named as unreadable. */
function splitPair(cell: string): string[] {
  const text = cell.trim().replace(/^\((.*)\)$/, '$1');
  const splits = [/;/, /, /, /,/, /(?<=[NS]) /, / /].map((separator) => text.split(separator));
  return splits.find((parts) => parts.length === 2) ?? [text, text];
}
