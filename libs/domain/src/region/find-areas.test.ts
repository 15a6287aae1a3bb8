import { findAreas } from './find-areas';

const areas = [
  ['Nairobi West', 'Nairobi'],
  ['Westlands', 'Nairobi'],
  ['Kilimani', 'Nairobi'],
  ['Nairobi', 'Nairobi'],
  ['Upper Hill', 'Nairobi'],
  ['Old Town', 'Mombasa'],
  ['Mombasa', 'Mombasa'],
  ['Kilifi', 'Kilifi'],
  ['Nyalenda', 'Kisumu'],
  ['Kisumu', 'Kisumu'],
  ['Murang’a', 'Murang’a'],
].map(([name, county]) => ({ name, county, latitude: 0, longitude: 0 }));
const found = (search) => findAreas(areas, search).map(({ name }) => name);

test.each([
  ['Westland', 'Westlands'],
  ['kilimni', 'Kilimani'],
  ['kilmia', 'Kilimani'],
  ['nairbi', 'Nairobi'],
  ['mombassa', 'Mombasa'],
  ['ksumu', 'Kisumu'],
  ['CBD', 'Nairobi'],
  ['Kisumu CBD', 'Kisumu'],
  ['old town', 'Old Town'],
  ['upperhill', 'Upper Hill'],
  ['Kilimani, Nairobi', 'Kilimani'],
  ["murang'a", 'Murang’a'],
])('%s is first of all %s', (search, name) => expect(found(search)[0]).toBe(name));

test("a name's start comes before a later word's, and a town before its county's areas", () => {
  expect(found('west')).toEqual(['Westlands', 'Nairobi West']);
  expect(found('kisumu')).toEqual(['Kisumu', 'Nyalenda']);
});

test('what matches as typed brings no guesses, and what is like nothing finds nothing', () => {
  expect(found('kilif')).toEqual(['Kilifi']);
  expect(['Atlantis', '%', 'zz'].flatMap(found)).toEqual([]);
  expect(found(' ')).toHaveLength(areas.length);
});
