import { isInstalled } from './install.mjs';

const locked = { '': {}, react: { version: '19' }, fsevents: { version: '2', optional: true } };

test.each([
  ['current without the optional packages', { react: { version: '19' } }, true],
  ['stale with another version', { react: { version: '18' } }, false],
  ['stale with a package missing', {}, false],
])('a tree is %s', (_, installed, expected) => {
  expect(isInstalled(locked, installed)).toBe(expected);
});
