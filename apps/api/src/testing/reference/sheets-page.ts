import { nairobiDay } from '@synchronia/domain';
import { hoursText } from '../../modules/catalogue/values/opening-hours';
import { HEADER_NAMES } from '../../modules/sheets/reading/header/header-names';
import { understandRow } from '../../modules/sheets/understand-row';
import { TRADE_NAMES } from '../../modules/sheets/values/trade-names';
import { code, page, table } from './markdown';

const ROW = { business: 'Taa', deal: 'Lunch', category: 'Treats', price: '1' };

const position = ({ business: { position } }) =>
  position && `${+position.latitude.toFixed(4)}, ${+position.longitude.toFixed(4)}`;

/** Cells to try in each column, what to show of the record, and the other cells that they need. */
const EXAMPLES = {
  price: {
    cells: `KSh 1,500 | 1,500/= | 1 500,00 | 1.5k | 800 pp | Free | 1333.3333 | 874.125 | 1.500 | 1.299 |
      $15 | 20% | 500-800 | #REF!`,
    read: ({ deal }) => deal.price,
  },
  discount: {
    cells: '20% | -20% | 20% off | Half price | KSh 200 off | 20 | 0.2 | up to 50%',
    read: ({ deal }) => `A price of ${deal.price}`,
    beside: { price: '', regular_price: '1000' },
  },
  category: {
    cells: `fun & games | Salon | Kinyozi | Indian restaurant | ['Indian', 'Asian'] | Spa, Cafe | Plumbing`,
    read: ({ deal }) => deal.category,
  },
  ends: {
    cells: `2031-01-31 | 31/01/31 | 02/03/2031 | 31st Jan 2031 | 2031-01-31 18:00 | 47879 | N/A | 31 Jan |
      end of month`,
    read: ({ deal }) => deal.endsAt && nairobiDay(deal.endsAt),
  },
  whatsapp: {
    cells: `0712 345 678 | 0112 540 202 | 712345678 | 254712345678 | +254 (0)712 345678 |
      0712 345 678 / 0733 111 222 | 020 2223344 | 2.54712E+11`,
    read: ({ business }) => business.whatsapp,
  },
  latitude: {
    cells: `-1.2841 | -1,2841 | 1.2841 S | 1°17'03"S | -12841 | -1.28 N`,
    read: position,
    beside: { longitude: '36.8233' },
  },
  location: {
    cells: `-1.2841, 36.8233 | 1.2841° S, 36.8233° E | POINT (36.8233 -1.2841) | geo:-1.2841,36.8233 |
      https://www.google.com/maps/@-1.2841,36.8233,17z | https://maps.apple.com/?ll=-1.2841,36.8233 |
      https://www.openstreetmap.org/#map=17/-1.2841/36.8233 | https://waze.com/ul?ll=-1.2841,36.8233 |
      36.8233, -1.2841 | https://maps.app.goo.gl/abc`,
    read: position,
  },
  hours: {
    cells: `Mo-Fr 08:00-17:00; Sa 09:00-13:00 | Mon to Fri 8am-5pm, Sun closed | Daily 8am-6pm except Sunday |
      Jumatatu hadi Ijumaa 0800-1700 | 24 hours | 18:00-02:00 | 10:00-26:00 | 8am-5am | 08:00-29:00 |
      Mo-Fr 08:00-17:00; PH off | 08:00-05:00 | 9-5 | 12:00-12:00`,
    read: ({ business }) => business.serviceHours && hoursText(business.serviceHours),
  },
  valid: {
    cells: `Saturdays only | Weekdays after 5pm | before noon | Not on Sundays | Jumamosi pekee | after 5 |
      lunch time`,
    read: ({ deal }) => hoursText(deal.valid),
  },
};

function exampleSections([column, { cells, read, beside = {} }]) {
  const rows = cells.split(/ \|\s+/).map((cell) => {
    const source = { row: 2, cells: { ...ROW, ...beside, [column]: cell } };
    const { record, rejection, warnings } = understandRow(source, ['KE']);
    const outcome = record ? String(read(record) ?? 'Empty') : '**Rejected**';
    return [code(cell), outcome, (rejection ?? warnings.join('; ')).replace(/[$*<]/g, '\\$&')];
  });
  const others = Object.entries(beside).filter(([, cell]) => cell);
  return [
    `### ${code(column)}${others.map(([name, cell]) => `, beside a ${code(name)} of ${cell}`).join('')}`,
    table(['Cell', 'Read as', 'The report says'], rows),
  ];
}

const namesTable = (header: string[], names: Record<string, string>) =>
  table(
    header,
    Object.entries(names).map(([name, text]) => [code(name), text.split(/,\s*/).join(', ')]),
  );

export const sheetsPage = () =>
  page(
    'What an import understands',
    '## Headers',
    'A header is known whatever its case, spacing and bracketed remark, and prefixes and suffixes are shed, as in `place_lat` and `Image 2`. Of two for one column, the earlier here wins. `name`, `place`, `link`, `currency` and `figure` are no columns, and are [judged by their neighbours](../import.md#headers-and-values).',
    namesTable(['Column', 'Headers'], HEADER_NAMES),
    '## Values',
    'Each example was given to the importer.',
    ...Object.entries(EXAMPLES).flatMap(exampleSections),
    '## Trades',
    'A `category` cell may hold any of these. A phrase is known by its last words.',
    namesTable(['Category', 'Trades'], TRADE_NAMES),
  );
