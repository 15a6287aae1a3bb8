import { formatDistance, formatMoney, formatPrice, formatPricePerPerson } from './format-number';

test('a price is grouped, and its cents have two digits', () => {
  expect([0, 1500, 99.456, 1_234_567.5, 99.999].map(formatPrice)).toEqual([
    'Free',
    'KSH 1,500',
    'KSH 99.46',
    'KSH 1,234,567.50',
    'KSH 100',
  ]);
});

test('a price of nothing is free, and a sum of nothing is not', () => {
  expect([formatPrice(0, 'sw'), formatMoney(0)]).toEqual(['Bure', 'KSH 0']);
});

test('a group price says each, unless nobody pays', () => {
  expect([
    formatPricePerPerson(700, true, 'en'),
    formatPricePerPerson(700, true, 'sw'),
    formatPricePerPerson(700, false, 'en'),
    formatPricePerPerson(0, true, 'en'),
  ]).toEqual(['KSH 700 each', 'KSH 700 kila mmoja', 'KSH 700', 'Free']);
});

test('a distance never reads 0 m or 1000 m', () => {
  expect([0, 994, 995, 12_340].map(formatDistance)).toEqual(['10 m', '990 m', '1 km', '12.3 km']);
  expect([99_940, 442_340].map(formatDistance)).toEqual(['99.9 km', '442 km']);
});
