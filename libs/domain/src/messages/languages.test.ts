import { formatDay } from '../formatting/format-time';
import { accountDefaults, shownProfile } from '../profile/account-defaults';
import { loadTranslation, pickLanguage, reword } from './languages';
import { messagesFor } from './messages-for';

const [english, swahili] = [messagesFor('en'), messagesFor('sw')];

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
    const shown = (word) =>
      values.filter((value) => String(word(...values)).includes(String(value)));
    expect([path, shown(translated.get(path))]).toEqual([path, shown(message)]);
  }
});

test('messages, plurals and dates are in the language that is asked for', () => {
  const read = ({ favorites, general }) => [
    favorites.title,
    favorites.count(1),
    favorites.count(1200),
    formatDay('2031-03-31T22:00:00Z', general.language),
  ];
  expect(read(swahili)).toEqual(['Vipendwa', 'Kipendwa 1', 'Vipendwa 1,200', '1 Apr 2031']);
  expect(formatDay('2031-12-25T12:00:00Z', 'sw')).toBe('25 Des 2031');
  expect(read(english)).toEqual(['Favorites', '1 favorite', '1,200 favorites', '1 Apr 2031']);
});

test('a downloaded translation is the one that is bundled', async () => {
  expect(await loadTranslation('sw')).toBe(swahili);
});

test('a kept sentence of ours is reworded both ways, and any other text is left', () => {
  expect(reword(english.contact.sent, english, swahili)).toBe(swahili.contact.sent);
  expect(reword(swahili.vouchers.statuses.active, swahili, english)).toBe('Ready to use');
  expect(reword('Nyama choma for two', english, swahili)).toBe('Nyama choma for two');
});

test("a profile's defaults show translated, and a user's own words as they are", () => {
  expect(accountDefaults).toMatchObject({
    profession: 'Recently Joined',
    about: 'Hey there am on Synchronia',
  });
  expect(shownProfile({ ...accountDefaults, profession: 'Profile' }, swahili)).toEqual({
    profession: 'Profile',
    about: 'Habari, niko kwenye Synchronia',
  });
});
