import {
  activeFilters,
  DEFAULT_FILTERS,
  filterQuery,
  readFilters,
  refusedFilters,
} from './deal-filters';

test.each([null, '', '-1', '1e9', 'constructor'])('%j gives every filter its default', (text) => {
  expect(readFilters(() => text)).toEqual(DEFAULT_FILTERS);
});

test('only the filters that differ are active and sent', () => {
  const filters = readFilters((name) => ({ category: 'Treats', maxPrice: '6000' })[name] ?? null);
  expect(activeFilters(filters)).toEqual(['category', 'maxPrice']);
  expect(filterQuery(filters)).toEqual({ category: 'Treats', 'price[lte]': 6000 });
});

test('a value that is no filter is named, and no part of it is applied', () => {
  const read = (name) =>
    ({ maxPrice: '60000', participants: '2.5', sort: 'lowest', openNow: 'false' })[name] ?? null;
  expect(readFilters(read)).toEqual({ ...DEFAULT_FILTERS, sort: 'lowest' });
  expect(refusedFilters(read)).toEqual(['maxPrice=60000', 'participants=2.5']);
});
