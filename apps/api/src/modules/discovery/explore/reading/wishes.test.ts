import { FALLBACK_COORDINATES } from '@synchronia/domain';
import { tidyAmounts } from './wish-rules';
import { readWishes } from './wishes';
import { wordListFor, wordsOf } from './word-list';

const list = wordListFor({});

function read(keyword, near = FALLBACK_COORDINATES) {
  const { phrases, place, parts, ...rest } = readWishes(wordsOf(tidyAmounts(keyword)), list, near);
  const wishes = Object.fromEntries(
    parts.map(({ kind }) => [kind, kind === 'area' ? place.name : rest[kind]]),
  );
  return [phrases.join(', '), wishes];
}

test.each([
  ...[
    'under 1500',
    'below KSh 1,500',
    'max 1.5k',
    '< 1500',
    '1500/=',
    'for 1500',
    'chini ya 1 500 bob',
    '1500 or less',
    'kes1500.00',
    '1500',
  ].map((price) => [`lunch ${price}`, 'lunch', { maxPrice: 1500 }]),
  ['chai 30 bob', 'chai', { maxPrice: 30 }],
  ['free things to do', '', { maxPrice: 0 }],
  ['muziki bure', 'muziki', { maxPrice: 0 }],
  ...['for 4', 'for four people', '4 pax', 'for a group of 4', 'watu wanne'].map((size) => [
    `dinner ${size}`,
    'dinner',
    { participants: 4 },
  ]),
  ['dinner for 2 under 3k tonight', 'dinner', { participants: 2, maxPrice: 3000, when: 'tonight' }],
  ['salon open now', 'salon', { when: 'now' }],
  ['karaoke leo usiku', 'karaoke', { when: 'tonight' }],
  ['brunch on Sunday', 'brunch', { when: 'Sunday' }],
  ['kinyozi bei nafuu karibu nami', 'kinyozi', { isCheapFirst: true }],
  ['where can I get a massage near me at Upperhill?', 'massage', { area: 'Upper Hill' }],
  ['gym westlands nairobi', 'gym', { area: 'Westlands' }],
  ['lunch cbd', 'lunch', { area: 'Nairobi CBD' }],
  ['lunch in mombasa cbd', 'lunch', { area: 'Mombasa CBD' }],
  ['beach diani', 'beach', { area: 'Diani Beach' }],
  ['kahawa in kahawa', 'kahawa', { area: 'Kahawa' }],
])('%j asks for %j with %j', (keyword, ...expected) => {
  expect(read(keyword)).toEqual(expected);
});

test.each([
  ['kahawa', 'kahawa'],
  ['gluten free cake', 'gluten free, cake'],
  ['pizza 2 for 1', 'pizza, 2 for 1'],
  ['kids under 12', 'kids, under, 12'],
  ['5k run', '5k, run'],
  ['bowling for 2 hours', 'bowling, 2, hours'],
  ['mount kenya', 'mount kenya'],
  ['cup cakes', 'cup cakes'],
])('%j is only the words %j', (keyword, words) => {
  expect(read(keyword)).toEqual([words, {}]);
});

test('the CBD is that of the town in which the shopper is', () => {
  expect(read('tao', { latitude: -4.02, longitude: 39.72 })).toEqual(['', { area: 'Mombasa CBD' }]);
});
