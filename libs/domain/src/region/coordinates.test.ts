import { metresBetween, nearestTo } from './coordinates';

const at = (latitude, longitude) => ({ latitude, longitude });

test('a degree is 111,195 m across the equator and across the date line', () => {
  expect(metresBetween(at(-0.5, 37), at(0.5, 37))).toBeCloseTo(111_195, 0);
  expect(metresBetween(at(0, 179.5), at(0, -179.5))).toBeCloseTo(111_195, 0);
});

test('the nearest place is found, if there is one', () => {
  expect(nearestTo(at(0, 37), [at(2, 37), at(0, 36), at(-3, 37)])).toEqual(at(0, 36));
  expect(nearestTo(at(0, 37), [])).toBeUndefined();
});
