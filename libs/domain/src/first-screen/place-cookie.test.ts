import fc from 'fast-check';
import { metresBetween } from '../region/coordinates';
import { formatPlaceCookie, readPlaceCookie } from './place-cookie';

const NOWHERE = { latitude: null, longitude: null };
const through = (place, account = NOWHERE) =>
  readPlaceCookie(
    formatPlaceCookie({ area: null, position: null, savesData: false, ...place }, account),
  );

test("the device's position and a spot on the map are told only as the middle of their cell", () => {
  const degrees = (min, max) => fc.double({ min, max, noNaN: true });
  const points = fc.record({ latitude: degrees(-5, 5), longitude: degrees(33, 42) });
  fc.assert(
    fc.property(points, (point) => {
      for (const told of [
        through({ position: point }).position,
        through({ area: { ...point, name: '' } }).area,
      ]) {
        expect(`${told.latitude} ${told.longitude}`).toMatch(/^-?\d+\.\d\d5 \d+\.\d\d5$/);
        expect(metresBetween(point, told)).toBeLessThan(900);
        // A page that is taken over writes the cookie again from what it was handed.
        expect(through({ position: told }).position).toEqual({
          latitude: told.latitude,
          longitude: told.longitude,
        });
      }
    }),
    { seed: 1 },
  );
});

test("a named area is told as it is, and the account's own position not at all", () => {
  const area = { name: 'Murang’a', latitude: -0.721, longitude: 37.1526 };
  expect(through({ area, savesData: true })).toMatchObject({
    area,
    position: null,
    savesData: true,
  });
  const home = { latitude: -1.28123, longitude: 36.81234 };
  expect(through({ position: home }, home)).toEqual({
    area: null,
    position: null,
    savesData: false,
  });
});

test.each([
  undefined,
  '',
  '[]',
  '["1_181",null,false]',
  '["1.2.3_4",null,false]',
  `["1_2","${'x'.repeat(61)}",true]`,
])('%j is no place', (text) => expect(readPlaceCookie(text)).toBeUndefined());
