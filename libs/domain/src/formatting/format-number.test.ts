import { formatDistance, formatPrice } from './format-number';

test('a price is grouped, with at most two decimals', () => {
  expect([0, 1500, 99.456].map(formatPrice)).toEqual(['KSH 0', 'KSH 1,500', 'KSH 99.46']);
});

test('a distance never reads 0 m or 1000 m', () => {
  expect([0, 994, 995, 12_340].map(formatDistance)).toEqual(['10 m', '990 m', '1 km', '12.3 km']);
});
