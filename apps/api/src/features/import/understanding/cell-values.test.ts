import { readDay, readDegrees, readPrice } from './cell-values';
import { readMobileNumber } from './mobile-number';
import { readOpeningHours } from './opening-hours';
import { Fault } from './records';

test.each([
  ['Fr-Sa 18:00-03:00', 'Fr 18:00-03:00, Sa 18:00-03:00'],
  ['Su-Mo 8:00-12:00,14:00-18:00; Su off', 'Mo 08:00-12:00, Mo 14:00-18:00'],
  ['24/7; Tu-Su off', 'Mo 00:00-24:00'],
  ['Mo,We 08:00-10:00, We 19:00-21:00', 'Mo 08:00-10:00, We 08:00-10:00, We 19:00-21:00'],
])('the hours %s are open %s', (text, expected) => {
  const open = readOpeningHours(text).filter(({ isClosed }) => !isClosed);
  const spans = open.map((span) => `${span.day.slice(0, 2)} ${span.startTime}-${span.endTime}`);
  expect(spans.join(', ')).toBe(expected);
});

test.each(['0712 345 678', '712345678', '254712345678', '00254712345678', '+254 (0)712-345678'])(
  '%s is one mobile number',
  (text) => expect(readMobileNumber(text)).toBe('+254712345678'),
);

test.each([
  ...['1.500', '1,500', '-5', '1e3'].map((text) => [text, readPrice]),
  ...['2031-02-30', '03/02/2031'].map((text) => [text, readDay]),
  ...['Mo 8:00-4:00', 'Mo-Su,PH 00:00+', 'Jan Mo 08:00-17:00'].map((text) => [
    text,
    readOpeningHours,
  ]),
  ...['0712345678;0722345678', '+254208647000'].map((text) => [text, readMobileNumber]),
  ['-1,2841', readDegrees],
])('%s is refused, never guessed at', (text, read) => expect(read(text)).toBeInstanceOf(Fault));
