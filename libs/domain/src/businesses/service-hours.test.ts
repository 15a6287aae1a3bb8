import { isOpenAt, nairobiWeekday, WEEKDAYS } from './service-hours';

const span = (day, startTime, endTime) => ({ day, isClosed: false, startTime, endTime });
// 3 January 2031 is a Friday.
const at = (day, time) => new Date(`2031-01-0${day}T${time}:00+03:00`);

test.each([
  [at(3, '01:00'), false],
  [at(3, '17:59'), false],
  [at(3, '18:00'), true],
  [at(4, '01:00'), true],
  [at(4, '03:00'), false],
  [at(4, '19:00'), false],
])('Friday 18:00 to 03:00, at %j, is open: %s', (instant, isOpen) => {
  expect(isOpenAt([span('Friday', '18:00', '03:00')], instant)).toBe(isOpen);
});

test("Sunday's late hours reach into Monday", () => {
  expect(isOpenAt([span('Sunday', '20:00', '02:00')], at(6, '01:59'))).toBe(true);
});

test('a place that is open all day never reads as closed', () => {
  const hours = WEEKDAYS.map((day) => span(day, '00:00', '24:00'));
  const minutes = Array.from({ length: 7 * 24 * 60 }, (_, n) => new Date(n * 60_000));
  expect(minutes.filter((instant) => !isOpenAt(hours, instant))).toEqual([]);
});

test('a split day is closed in its gap', () => {
  const hours = [span('Friday', '08:00', '12:00'), span('Friday', '14:00', '18:00')];
  expect(['11:00', '13:00', '15:00'].map((time) => isOpenAt(hours, at(3, time)))).toEqual([
    true,
    false,
    true,
  ]);
});

test('a closed day is closed, and unknown hours are neither open nor closed', () => {
  expect(isOpenAt([{ ...span('Friday', '', ''), isClosed: true }], at(3, '12:00'))).toBe(false);
  expect(isOpenAt([], at(3, '12:00'))).toBeNull();
});

test("the weekday is Nairobi's", () => {
  expect(nairobiWeekday(new Date('2031-01-03T22:00:00Z'))).toBe('Saturday');
});
