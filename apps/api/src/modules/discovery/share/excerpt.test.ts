import { excerpt } from './markup';

test.each([
  ['🇰🇪🇰🇪', 12, '🇰🇪…'],
  ['🇰🇪🇰🇪', 16, '🇰🇪🇰🇪'],
  ['Chai 👩🏾‍🍳', 18, 'Chai…'],
  ['a"b\nc', 13, 'a"b…'],
  ['abcdefgh', 3, 'abc…'],
])('%s in %i bytes is %s', (text, maxBytes, kept) => expect(excerpt(text, maxBytes)).toBe(kept));
