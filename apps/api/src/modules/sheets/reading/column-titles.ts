import { type Column, COLUMNS, FIGURE_COLUMNS } from '../source-row';

/** `coordinates` holds both degrees in one cell, and a `figure` is passed over in silence. */
export type Heading = Column | 'coordinates' | 'figure';

const SYNONYMS: Record<Heading, string> = {
  business:
    'business name, name of business, company, company name, merchant, merchant name, vendor, vendor name, partner, venue, shop, store, outlet, biashara, name',
  city: 'town, city town, town city, mji',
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
