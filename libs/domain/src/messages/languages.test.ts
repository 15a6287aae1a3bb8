import { formatDay } from '../formatting/format-day';
import * as english from './catalogue';
import { loadSwahili, pickLanguage } from './languages';
import { messages } from './messages';
import * as swahili from './sw/catalogue';

const leavesOf = (section, path = '') =>
  Object.entries(section).flatMap(([key, value]) =>
    typeof value === 'object' ? leavesOf(value, `${path}${key}.`) : [[path + key, value]],
  );

test.each([
  [['sw-KE', 'en'], 'sw'],
  [['en-GB', 'sw'], 'en'],
  [['fr', ' SW;q=0.8'], 'sw'],
  [['swb', 'constructor'], 'en'],
  [[], 'en'],
])('%j asks for %s', (tags, language) => expect(pickLanguage(tags)).toBe(language));

test('every Swahili message uses each value that the English one does', () => {
  const translated = new Map(leavesOf(swahili));
  const values = [711, 722, 733, 744];
  for (const [path, message] of leavesOf(english).filter(
    ([, value]) => typeof value === 'function',
  )) {
    const shown = (word) => values.filter((value) => word(...values).includes(String(value)));
    expect([path, shown(translated.get(path))]).toEqual([path, shown(message)]);
  }
});

test('messages, plurals and dates follow the language, also through a section read earlier', async () => {
  const { favorites } = messages;
  const read = () => [
    favorites.title,
    favorites.count(1),
    favorites.count(1200),
    formatDay('2031-03-31T22:00:00Z'),
  ];
  let isSwahili = true;
  await loadSwahili(() => isSwahili);
  expect(read()).toEqual(['Vipendwa', 'Kipendwa 1', 'Vipendwa 1,200', '1 Apr 2031']);
  expect(formatDay('2031-12-25T12:00:00Z')).toBe('25 Des 2031');
  isSwahili = false;
  expect(read()).toEqual(['Favorites', '1 favorite', '1,200 favorites', '1 Apr 2031']);
});
