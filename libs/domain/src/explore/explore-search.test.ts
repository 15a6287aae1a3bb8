import { changeSearch, readSearch, searchParameters, searchQuery } from './explore-search';

const read = (parameters) => readSearch((name) => parameters[name] ?? null);
const HERE = { latitude: -1.286389, longitude: 36.817223 };

test('a search reaches anywhere and only ranks by a rounded position, until it has a distance', () => {
  expect(searchQuery(read({ keyword: ' chai ' }), HERE)).toEqual({
    keyword: 'chai',
    near: '-1.286,36.817',
  });
  const circle = { latitude: -1.286, longitude: 36.817 };
  expect(searchQuery(read({ nearby: 'true' }), HERE)).toMatchObject({
    ...circle,
    distance: 25_000,
  });
  expect(read({ distanceMetres: '7' }).filters.distanceMetres).toBe(0);
});

test("an address gives back its search, also with the feed's default distance", () => {
  const parameters = { keyword: 'chai', exact: 'true', distanceMetres: '6000', openNow: 'true' };
  expect(searchParameters(read(parameters))).toEqual(parameters);
  expect(searchParameters(read({}))).toEqual({});
});

test('"as typed" outlasts a filter and the same keyword, but not another', () => {
  const search = read({ keyword: 'masage', exact: 'true' });
  const changes = [{ filters: { maxPrice: 500 } }, { keyword: 'masage' }, { keyword: 'masag' }];
  expect(changes.map((change) => changeSearch(search, change).isExact)).toEqual([
    true,
    true,
    false,
  ]);
});
