import { loginFor, pageOfIntent, readIntent } from './intent';

function read(address) {
  const { searchParams } = new URL(address, 'https://deals.example');
  return readIntent((name) => searchParams.get(name));
}

test.each([
  [
    { action: 'like', id: 'a1', from: '/deals/nairobi?sort=lowest&page=2' },
    '/deals/nairobi?sort=lowest&page=2',
  ],
  [{ action: 'like', id: 'a1' }, '/explore/a1'],
  [{ action: 'claim', id: 'a1', price: 0 }, '/explore/a1'],
  [{ action: 'start', id: 'a1', price: 99.5 }, '/explore/a1'],
  [{ action: 'join', id: 'g1' }, '/groups/g1'],
  [{ action: 'follow', id: 'b1' }, '/business/b1'],
])('%j survives the address, and leads to %s', (intent, page) => {
  expect(read(loginFor(intent))).toEqual(intent);
  expect(pageOfIntent(intent)).toBe(page);
});

test.each([
  'https://other.example/d/1',
  '//other.example',
  '/d/../../x',
  '/profile',
  `/d/${'x'.repeat(500)}`,
])('an intent never leads back to %s', (from) =>
  expect(pageOfIntent(read(loginFor({ action: 'like', id: 'a1', from })))).toBe('/explore/a1'),
);

test.each(['/login', '/login?to=like', '/login?to=pay&id=a1', '/login?to=like&id=../x'])(
  '%s holds no intent',
  (address) => expect(read(address)).toBeUndefined(),
);
