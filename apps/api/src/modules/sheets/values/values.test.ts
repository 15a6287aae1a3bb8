import {
  Fault,
  hoursText,
  readGivenHours,
  readMobileNumber,
  readOpeningHours,
} from '../../catalogue';
import { understandRow } from '../understand-row';
import { readLocation } from './locations';
import { TRADE_NAMES } from './trade-names';
import { readTrade } from './trades';

const each = (list) => list.split(' ¦ ');
const MAPS = 'https://www.google.com/maps';

test.each([
  ...each(
    `-1.285, 36.82 ¦ (-1.285,36.82) ¦ -1.285 36.82 ¦ -1,285; 36,82 ¦ -1,285 36,82 ¦ [-1.285, 36.82]`,
  ),
  ...each(`1.285° S, 36.82° E ¦ 1°17'06"S 36°49'12"E ¦ 36.82E, 1.285S ¦ S1.285 E36.82`),
  ...each(`POINT (36.82 -1.285) ¦ {'lat': -1.285, 'lng': 36.82} ¦ Lat: -1.285 Long: 36.82`),
  `${MAPS}/place/Taa/@-1.2,36.9,17z/data=!3m1!3d-1.1!4d36.1!4b1!3d-1.285!4d36.82!16s`,
  `${MAPS}/place/1%C2%B017'06.0%22S+36%C2%B049'12.0%22E/@-1.2,36.9,17z`,
  `${MAPS}/place/100%+Juice/@-1.285,36.82,17z`,
  `${MAPS}/search/?api=1&query=-1.285%2C36.82`,
  `${MAPS}/search/-1.285,+36.82?entry=tts`,
  `${MAPS}/dir/?api=1&origin=-1.2,36.9&destination=-1.285,36.82`,
  `${MAPS}/dir/-1.2,36.9/-1.285,36.82/@-1.25,36.85,14z`,
  'maps.google.com/?ll=-1.2,36.9&q=-1.285,36.82',
  'https://maps.apple.com/?q=Taa&ll=-1.285,36.82',
  'https://www.openstreetmap.org/?mlat=-1.285&mlon=36.82#map=17/-1.2/36.9',
  'https://www.openstreetmap.org/#map=17/-1.285/36.82',
  'https://www.waze.com/live-map/directions?to=ll.-1.285%2C36.82',
  ...each('geo:-1.285,36.82;u=10 ¦ geo:0,0?q=-1.285,36.82(Taa)'),
  '=HYPERLINK("https://maps.google.com/?q=-1.285,36.82","Map")',
])('%s is a position', (text) => {
  expect(readLocation(text)).toEqual({ latitude: -1.285, longitude: 36.82 });
});

test.each([
  ['is a short link', 'https://maps.app.goo.gl/Ab1 ¦ goo.gl/maps/Ab1 ¦ https://g.page/taa?share'],
  [
    'holds no position',
    `Stall 4, 2 ¦ 4, 36 ¦ -1,285 ¦ ${MAPS}/place/Taa ¦ ${MAPS}/dir/A/B/@-1.2,36.9,9z`,
  ],
])('a location that %s says what to paste', (cause, texts) => {
  for (const text of each(texts))
    expect(readLocation(text).reason).toMatch(RegExp(`^${cause}.*paste`));
});

test.each([
  [
    'Fine Dining',
    "Indian restaurant ¦ ['Indian', 'Asian'] ¦ Sushi Bars ¦ fast_food ¦ Mkahawa wa Kihindi",
  ],
  ['Treats', 'Cafés ¦ Coffee shop ¦ Bakeries ¦ Duka la keki ¦ Smoothies'],
  ['Wellness', 'Nail bar ¦ KINYOZI ¦ Hair & Beauty ¦ Barber shop ¦ Spas ¦ Massages'],
  ['Travel - Tours', '4-star hotel ¦ B&B ¦ point_of_interest|lodging ¦ travel and tours'],
  [undefined, 'Plumbing ¦ Indian clothing store ¦ Shop ¦ 12'],
])('%s is the category of %s', (category, texts) => {
  const read = each(texts).map((text) => readTrade(text));
  expect(read).toEqual(read.map(() => category ?? expect.any(Fault)));
});

test('no trade is listed under two categories', () => {
  for (const [category, names] of Object.entries(TRADE_NAMES)) {
    expect(
      names.split(',').filter((name) => readTrade(name.replace(/\s+/g, ' ')) !== category),
    ).toEqual([]);
  }
});

const priced = (cells) =>
  understandRow({ row: 2, cells: { business: 'Gym', deal: 'Pass', category: 'Gym', ...cells } });

test.each([
  [{ regular_price: '1,500', discount: '20%' }, 1200],
  [{ regular_price: '1,500', discount: '-20 %', price: '' }, 1200],
  [{ regular_price: '1,500', discount: 'KSh 300 off' }, 1200],
  [{ regular_price: '999', discount: '12.5% OFF' }, 874.13],
  [{ regular_price: '2.01', discount: 'Half price' }, 1.01],
  [{ regular_price: '1,999', discount: '-35%', price: '1,299' }, 1299],
  [{ regular_price: '1000', discount: '20%', price: '700' }, 700, 'makes 800'],
  [{ price: '874.125' }, 874.13, 'rounded'],
  [{ price: '874,125', regular_price: '1100' }, 874.13, 'rounded'],
  [{ price: '1,299', regular_price: '1999' }, 1299],
  [{ price: '1.005' }, 1.01, 'rounded'],
  [{ price: '62.125', regular_price: '71' }, 62.13, 'rounded'],
])('%j costs %d', (cells, price, ...[warning]) => {
  expect(priced(cells)).toMatchObject({
    record: { deal: { price } },
    warnings: warning ? [expect.stringContaining(warning)] : [],
  });
});

test.each([
  [{ regular_price: '1500', discount: '20' }, 'a percentage or shillings'],
  [{ regular_price: '1500', discount: '0.2' }, 'a percentage or shillings'],
  [{ regular_price: '1500', discount: 'up to 50%' }, 'not a percentage'],
  [{ regular_price: '1500', discount: '120%' }, 'more than 100%'],
  [{ regular_price: '1500', discount: '-' }, 'price is missing'],
  [{ regular_price: '', discount: '20%' }, 'regular_price'],
  [{ price: '1.500', regular_price: '1000' }, 'may mean 1500 or 1.5'],
  [{ price: '1.299', regular_price: '2000' }, 'may mean 1299 or 1.299'],
])('%j is rejected: %s', (cells, cause) => expect(priced(cells).rejection).toContain(cause));

test.each([
  ['Daily 8am-6pm except Sunday', 'Mo-Sa 08:00-18:00'],
  ['Every day except Mondays 9am-5pm', 'Tu-Su 09:00-17:00'],
  ['Open: 8am-6pm (closed Sundays)', 'Mo-Sa 08:00-18:00'],
  ['Jumatatu mpaka Ijumaa 8am-5pm, Jumapili imefungwa', 'Mo-Fr 08:00-17:00'],
  ['M-F 12-10pm • Wikendi saa 24', 'Mo-Fr 12:00-22:00; Sa-Su 00:00-24:00'],
  ["['Monday: 8:00 AM – 5:00 PM', 'Tuesday: Closed']", 'Mo 08:00-17:00'],
  ['{"Monday": "Open 24 hours", "Tuesday": "7AM-10PM"}', 'Mo 00:00-24:00; Tu 07:00-22:00'],
  [
    'Fr 18:00-02:00; Sa 20:00-05:00; Su 10:00-02:00',
    'Fr 18:00-02:00; Sa 20:00-05:00; Su 10:00-02:00',
  ],
  ['8am-5am', 'Mo-Su 08:00-29:00'],
])('hours on a door, %j, are %s, and are read back so', (typed, text) => {
  const week = readOpeningHours(typed);
  expect(hoursText(week)).toBe(text);
  expect(readOpeningHours(text)).toEqual(week);
});

test.each(each('08:00-05:00 ¦ Sat 09:00-01:00 ¦ 08:00-08:00 ¦ 12:00-09:00'))(
  '%s is left out of hours, and costs the row in valid',
  (text) => {
    expect(priced({ price: '5', hours: text })).toMatchObject({
      record: { business: { serviceHours: undefined } },
      warnings: [expect.stringContaining('afternoon')],
    });
    expect(priced({ price: '5', valid: text }).rejection).toContain('afternoon');
  },
);

test('a single change may still close at one in the morning', () => {
  expect(readGivenHours('hours', 'Sa 09:00-01:00')).toContainEqual(
    expect.objectContaining({ endTime: '01:00' }),
  );
});

test.each(
  each(
    '0112 540 202 ¦ 112540202 ¦ 254112540202 ¦ +254 (0)11 254 0202 ¦ 1.12540202E+8 ¦ 011-254-0202',
  ),
)('%s is a mobile number', (text) => expect(readMobileNumber(text)).toBe('+254112540202'));
