import { allContracts, getConfig } from '@synchronia/domain';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer({ PUBLIC_URL: 'https://deals.example' });

test.each(['/terms', '/d/none', getConfig.path, '/api/v1/vouchers', '/files/none.webp'])(
  '%s is answered with the security headers',
  async (path) => {
    const headers = Object.fromEntries((await fetch(server.url + path)).headers);
    expect(headers).toMatchObject({
      'strict-transport-security': 'max-age=31536000; includeSubDomains',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'SAMEORIGIN',
      'referrer-policy': 'no-referrer',
      'cross-origin-opener-policy': 'same-origin',
      'permissions-policy': expect.stringContaining('geolocation=(self), camera=()'),
    });
    expect(headers['content-security-policy'].split(';')).toEqual(
      expect.arrayContaining([
        "default-src 'self'",
        "script-src 'self'",
        "script-src-attr 'none'",
        "object-src 'none'",
        "base-uri 'self'",
        "form-action 'self'",
        "frame-ancestors 'self'",
      ]),
    );
    expect([headers.server, headers['x-powered-by']]).toEqual([undefined, undefined]);
  },
);

test("no cache may keep an answer of the API's, a refusal included", async () => {
  for (const contract of Object.values(allContracts())) {
    const url = contract.path.replace(/\{\w+\}/g, '1');
    const { headers } = await fetch(server.url + url, { method: contract.method });
    expect([url, headers.get('cache-control')]).toEqual([url, 'no-store']);
  }
});

describe('with a tile server', () => {
  const mapped = useTestServer({ MAP_TILE_URL: 'https://tiles.example/{z}/{x}/{y}.png' });

  test('a page may load pictures only from us and from it', async () => {
    const policy = (await fetch(`${mapped.url}/terms`)).headers.get('content-security-policy');
    expect(policy.split(';')).toContain(
      `img-src 'self' data: blob: ${mapped.url} https://tiles.example`,
    );
  });
});
