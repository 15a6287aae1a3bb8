import { Fault, readDay, readDegrees, readMobileNumber, readOpeningHours } from '../catalogue';
import { readCount, readPrice } from './values/amounts';
import { understandRow } from './understand-row';

function readHours(text, warn) {
  const week = readOpeningHours(text, warn);
  if (week instanceof Fault) return week;
  const open = week.filter(({ isClosed }) => !isClosed);
  return open.map((span) => `${span.day.slice(0, 2)} ${span.startTime}-${span.endTime}`).join(', ');
}

const READERS = { readPrice, readCount, readDay, readDegrees, readMobileNumber, readHours };

function outcomes(reader, spellings) {
  return spellings.split(' ¦ ').map((text) => {
    const warnings = [];
    return {
      text,
      value: READERS[reader](text, (why) => warnings.push(new Fault(why).reason)),
      warnings,
    };
  });
}

test.each([
  ['readPrice', 1500, 'KSh 1,500 ¦ KES1500 ¦ 1,500/= ¦ Kshs. 1500/- ¦ 1 500,00 ¦ 1.500,00'],
  ['readPrice', 1500, "1'500 ¦ 1500 bob ¦ 1.5k ¦ 1499.9999999999998 ¦ 1,500.00 KES ¦ １５００"],
  ['readPrice', 1500000, '1,500,000 ¦ 1.500.000 ¦ 15,00,000'],
  ['readPrice', 99.5, '99.50 ¦ 99,5'],
  ['readPrice', 0, 'Free ¦ FREE! ¦ 0.00'],
  ['readCount', 1000, '1,000 ¦ 1000.0 ¦ 1 000 pcs'],
  ['readDay', '2031-02-03', '03/02/2031 ¦ 3.2.31 ¦ 2031/2/3 ¦ 3-Feb-31 ¦ February 3rd, 2031'],
  ['readDay', '2031-02-03', 'Monday, 3rd of Feb 2031 ¦ 20310203 ¦ 03/02/2031 0:00'],
  ['readDay', '2031-02-03', '2031-02-03T00:00:00.000Z ¦ 2031-02-03T23:59:59+03:00'],
  ['readDegrees', -1.285, `-1,285 ¦ −1.285 ¦ 1.285° S ¦ S1.285 ¦ 1°17'06"S ¦ 1° 17.1′ S`],
  ['readMobileNumber', '+254712345678', '0712 345 678 ¦ 712345678 ¦ 254712345678 ¦ 712345678.0'],
  ['readMobileNumber', '+254712345678', '00254712345678 ¦ +254 (0)712-345678 ¦ +254 0712345678'],
  ['readMobileNumber', '+254712345678', '2.54712345678E+11 ¦ 254,712,345,678 ¦ Tel: 0712345678'],
  ['readHours', 'Fr 18:00-03:00, Sa 18:00-03:00', 'Fr-Sa 18:00-03:00 ¦ Fri & Sat: 6pm – 3am'],
  ['readHours', 'Mo 08:00-12:00, Mo 14:00-18:00', 'Su-Mo 8:00-12:00,14:00-18:00; Su off'],
  ['readHours', 'Mo 00:00-24:00', '24/7; Tu-Su off ¦ Mondays open 24 hours ¦ Mo 00:00-00:00'],
  ['readHours', 'Mo 08:00-10:00, Mo 19:00-21:00', 'Mo 08:00-10:00, Mo 19:00-21:00'],
  ['readHours', 'Sa 09:00-17:00, Su 09:00-17:00', 'Weekends 9-5pm ¦ 9 a.m. to 5 p.m. Sat-Sun'],
  ['readHours', 'Mo 08:30-17:00, Sa 12:00-00:00', 'Mon 0830-1700hrs\nSat noon till midnight'],
  ['readHours', 'Mo 08:30-17:00', 'Monday 8.30am-5pm, Sunday closed ¦ Mo - 08:30-17:00'],
])('%s gives %s for %s', (reader, value, spellings) => {
  for (const outcome of outcomes(reader, spellings)) {
    expect(outcome).toEqual({ text: outcome.text, value, warnings: [] });
  }
});

test.each([
  ['readPrice', 1333.33, '1333.333333'],
  ['readDay', '2031-02-03', '47882 ¦ 3/2/2031 2:30 PM ¦ 2031-02-02T21:00:00Z'],
  ['readMobileNumber', '+254712345678', '020 2021369 / 0712345678 ¦ 0712345678 0722345678'],
  ['readHours', 'Mo 09:00-17:00', 'Mo 09:00-17:00; PH off'],
])('%s gives %s with a warning for %s', (reader, value, spellings) => {
  for (const outcome of outcomes(reader, spellings)) {
    expect(outcome).toEqual({ text: outcome.text, value, warnings: [expect.any(String)] });
  }
});

test.each([
  ['readPrice', '1.500 ¦ 1500,000 ¦ -5 ¦ (500) ¦ 1e3 ¦ $15 ¦ 20% ¦ 500-800 ¦ from 500 ¦ 500 1000'],
  ['readCount', '2.5 ¦ 2-4 ¦ 1.000'],
  ['readDay', '2031-02-30 ¦ 01/31/2031 ¦ 31 Jan ¦ Jan-31 ¦ Friday 3 Feb 2031 ¦ 2031'],
  ['readDegrees', "-12841 ¦ -1.28 N ¦ 1°75'S ¦ -1.284.100"],
  ['readMobileNumber', '+254208647000 ¦ 2.54712E+11 ¦ 071234567 ¦ +255723234978'],
  [
    'readHours',
    'Mo 09:00-05:00 ¦ Mo 8:00-4:00 ¦ 9-5 ¦ 8-11pm ¦ Mo-Su,PH 00:00+ ¦ Jan Mo 08:00-17:00 ¦ Sun closed',
  ],
  ['readHours', 'Daily 8am-5pm, Sun 10am-2pm ¦ Mon 8am-1pm; 2pm-5pm ¦ 8am-5pm Mon, Sat 9am-1pm'],
])('%s refuses, and never guesses at, %s', (reader, spellings) => {
  expect(outcomes(reader, spellings).filter(({ value }) => !(value instanceof Fault))).toEqual([]);
});

const understand = (cells) =>
  understandRow(
    { row: 2, cells: { business: 'Gym', deal: 'Pass', category: 'Fitness', price: '5', ...cells } },
    ['KE'],
  );

test('an unreadable last day rejects its row, and one that is not given does not', () => {
  expect(understand({ ends: 'soon' }).rejection).toContain('ends "soon" is not a day');
  expect(understand({ ends: 'N/A' }).record.deal.endsAt).toBeNull();
});

test('an accent saved apart from its letter is joined to it', () => {
  expect(understand({ business: 'Cafe\u0301' }).record.business.name).toBe('Caf\xe9');
});

test('what a spreadsheet has broken never becomes a headline or a ref', () => {
  expect(understand({ deal: '#REF!' }).rejection).toContain("spreadsheet's error");
  expect(understand({ ref: '6.16123E+12' }).rejection).toContain('lost digits');
});

test('a name that shows nothing is missing, and a direction override is dropped', () => {
  expect(understand({ business: '\u200b\u200b' }).rejection).toBe('the business name is missing');
  expect(understand({ deal: 'Pass\u202e 01' }).record.deal.headline).toBe('Pass 01');
});
