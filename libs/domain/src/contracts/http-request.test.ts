import { httpRequest } from './http-request';

test('a value cannot leave its place in the address', () => {
  const request = { params: { id: 'a/b?' }, query: { q: 'x&y', page: 0, sort: undefined } };
  expect(httpRequest({ method: 'GET', path: '/deals/{id}' }, request).url).toBe(
    '/deals/a%2Fb%3F?q=x%26y&page=0',
  );
});
