import { readFileSync } from 'node:fs';
import { metresBetween } from '@synchronia/domain';
import { describeWithOutsideData, outsideData } from '@synchronia/testing';
import { AREAS } from './areas';
import { isInServedRegion } from './served-region';

const NEAR_METRES = 3000;

test('all 47 counties have an area, and no name is listed twice', () => {
  expect(new Set(AREAS.map((area) => area.county)).size).toBe(47);
  expect(new Set(AREAS.map((area) => area.name)).size).toBe(AREAS.length);
  expect(AREAS.length).toBeGreaterThanOrEqual(150);
});

test('every area passes the region check', () => {
  expect(AREAS.filter((area) => !isInServedRegion(area, ['KE']))).toEqual([]);
});

describeWithOutsideData('against the GeoNames gazetteer', () => {
  const lettersOf = (name) =>
    name
      .normalize('NFD')
      .toLowerCase()
      .replace(/[^a-z]/g, '');

  test('every area has a place of its name within 3 km', () => {
    const lines = readFileSync(outsideData('places/geonames-KE.txt'), 'utf8').trim().split('\n');
    const places = lines.map((line) => {
      const [, name, , alternates, latitude, longitude] = line.split('\t');
      const names = [name, ...alternates.split(',')].map(lettersOf);
      return { names, latitude: Number(latitude), longitude: Number(longitude) };
    });
    const isKnown = (area) => {
      const name = lettersOf(area.name);
      return places.some(
        (place) => place.names.includes(name) && metresBetween(area, place) <= NEAR_METRES,
      );
    };
    expect(AREAS.filter((area) => !isKnown(area))).toEqual([]);
  });
});
