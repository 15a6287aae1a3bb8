import fc from 'fast-check';
import { isOpenAt, WEEKDAYS } from '../businesses/service-hours';
import { isValidAt, nextValidAt, validText, voucherEndsAt, weekMomentText } from './valid-hours';

const span = (day, startTime, endTime) => ({ day, isClosed: false, startTime, endTime });
const closed = (day) => ({ day, isClosed: true, startTime: '', endTime: '' });
const on = (days, ...times) => days.map((day) => span(WEEKDAYS[day], ...times));
/** 6 January 2031 is a Monday. */
const at = (day, time) => new Date(`2031-01-${String(day).padStart(2, '0')}T${time}+03:00`);
const saturdays = [span('Saturday', '09:00', '17:00'), closed('Sunday')];
const sundayNights = [span('Sunday', '22:00', '02:00')];

test.each([
  [saturdays, at(7, '12:00'), at(11, '09:00')],
  [saturdays, at(11, '09:00'), at(11, '09:00')],
  [saturdays, at(11, '16:59:59.999'), at(11, '16:59:59.999')],
  [saturdays, at(11, '17:00'), at(18, '09:00')],
  [sundayNights, at(6, '01:59'), at(6, '01:59')],
  [sundayNights, at(6, '02:00'), at(12, '22:00')],
  [[], at(7, '03:00'), at(7, '03:00')],
  [[closed('Monday')], at(7, '03:00'), null],
])('the next valid time, case %#', (valid, from, next) => {
  expect(nextValidAt(valid, from)).toEqual(next);
  expect(isValidAt(valid, from)).toBe(+next === +from);
});

test.each([
  ['7 days, with no hours', [], at(7, '12:00'), null, at(14, '12:00')],
  ['7 days, which hold a Saturday', saturdays, at(7, '12:00'), null, at(14, '12:00')],
  ["to the deal's end", saturdays, at(7, '12:00'), at(12, '23:59'), at(12, '23:59')],
  ['to the Saturday after its end', saturdays, at(7, '12:00'), at(9, '23:59'), at(11, '17:00')],
  ['a week more, with a minute left', saturdays, at(11, '16:59'), at(12, '23:59'), at(18, '17:00')],
  [
    'to the last instant of a whole day',
    on([5], '00:00', '24:00'),
    at(7, '12:00'),
    at(10, '23:59:59.999'),
    at(11, '23:59:59.999'),
  ],
  [
    "through the deal's last night",
    sundayNights,
    at(7, '12:00'),
    at(12, '23:59:59.999'),
    at(13, '02:00'),
  ],
  [
    'no longer for hours that start after its last day',
    on([5, 6], '00:00', '24:00'),
    at(7, '12:00'),
    at(11, '23:59:59.999'),
    at(11, '23:59:59.999'),
  ],
])('a voucher lasts %s', (_, valid, givenAt, dealEndsAt, endsAt) =>
  expect(voucherEndsAt(valid, givenAt, dealEndsAt)).toEqual(endsAt),
);

test.each([
  [[], ''],
  [saturdays, 'Sat 9:00–17:00'],
  [on([5, 6], '00:00', '24:00'), 'Sat, Sun'],
  [on([0, 1, 2, 3, 4, 5, 6], '18:00', '02:00'), 'Every day 18:00–2:00'],
  [on([0, 1, 2, 4], '08:30', '11:00'), 'Mon–Wed, Fri 8:30–11:00'],
  [
    [...on([0], '14:00', '17:00'), ...on([0, 2], '09:00', '12:00')],
    'Mon 9:00–12:00, 14:00–17:00; Wed 9:00–12:00',
  ],
])('hours are worded shortly, case %#', (valid, text) => expect(validText(valid, 'en')).toBe(text));

test('days are named in Swahili', () => {
  expect(validText(saturdays, 'sw')).toBe('Jumamosi 9:00–17:00');
  expect(weekMomentText(at(6, '00:30'), 'sw')).toBe('Jumatatu 0:30');
});

describe('for any hours', () => {
  const DAY_MS = 86_400_000;
  const time = fc
    .nat(24 * 60 - 1)
    .map((minute) => new Date(minute * 60_000).toJSON().slice(11, 16));
  const hours = fc.array(
    fc
      .tuple(fc.constantFrom(...WEEKDAYS), time, fc.oneof(time, fc.constant('24:00')))
      .map((parts) => span(...parts)),
    { minLength: 1, maxLength: 4 },
  );
  const instant = fc.nat(14 * DAY_MS).map((ms) => new Date(+at(6, '00:00') + ms));
  const seeded = { seed: 14, numRuns: 2000 };

  test('valid means what open means for a business', () =>
    fc.assert(
      fc.property(hours, instant, (valid, now) => isValidAt(valid, now) === isOpenAt(valid, now)),
      seeded,
    ));

  test("a voucher's life holds a time at which it can be used, and is never cut short", () =>
    fc.assert(
      fc.property(hours, instant, fc.option(fc.nat(9 * DAY_MS)), (valid, givenAt, leftMs) => {
        const dealEndsAt = leftMs === null ? null : new Date(+givenAt + leftMs);
        const endsAt = voucherEndsAt(valid, givenAt, dealEndsAt);
        const chance = nextValidAt(valid, givenAt);
        expect(isOpenAt(valid, chance)).toBe(true);
        expect(+chance).toBeLessThan(+endsAt);
        expect(endsAt - givenAt).toBeGreaterThanOrEqual(Math.min(7 * DAY_MS, leftMs ?? Infinity));
        expect(endsAt - givenAt).toBeLessThanOrEqual(8 * DAY_MS);
      }),
      seeded,
    ));
});
