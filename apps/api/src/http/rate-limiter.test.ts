import { Agent, get } from 'node:http';
import { getConfig, listVouchers } from '@synchronia/domain';
import { addCrowd } from '../testing/crowd';
import { useTestServer } from '../testing/test-server';

const LIMIT = 3000;
const agent = new Agent({ keepAlive: true, maxSockets: 4 });
afterAll(() => agent.destroy());

// Not `fetch`, which would take several times as long over so many calls.
const ask = (server, forwardedFor, path = '/robots.txt') =>
  new Promise((resolve, reject) => {
    const options = { agent, headers: { 'x-forwarded-for': forwardedFor } };
    get(server.url + path, options, (answer) => resolve(answer.resume())).on('error', reject);
  });

async function useUpLimit(server, addressOf) {
  const calls = Array.from({ length: LIMIT }, (_, index) => ask(server, addressOf(index)));
  expect(new Set((await Promise.all(calls)).map(({ statusCode }) => statusCode))).toEqual(
    new Set([200]),
  );
}

describe.each([
  ['with no TRUST_PROXY', {}],
  ['from an address that is not in TRUST_PROXY', { TRUST_PROXY: '10.0.0.0/8' }],
])('%s', (_, settings) => {
  const server = useTestServer({ RATE_LIMIT: 'on', LOG_LEVEL: 'silent', ...settings });

  test('a forwarded address is ignored, and the limit spares those who are signed in', async () => {
    const [{ token }] = await addCrowd(server, 1);
    await useUpLimit(server, (index) => `203.0.113.${index % 250}`);

    const { statusCode, headers } = await ask(server, '198.51.100.1', getConfig.path);
    expect([statusCode, Math.ceil(headers['retry-after'] / 60)]).toEqual([429, 1]);
    expect((await server.call(listVouchers, {}, 'not-a-token')).status).toBe(429);
    expect((await server.call(listVouchers, {}, token)).status).toBe(200);
    expect((await ask(server, '198.51.100.1', '/healthz')).statusCode).toBe(200);
  });
});

describe('from a proxy in TRUST_PROXY', () => {
  const TRUST_PROXY = '127.0.0.1,10.0.0.0/8';
  const server = useTestServer({ RATE_LIMIT: 'on', LOG_LEVEL: 'silent', TRUST_PROXY });
  const statusFor = async (address) => (await ask(server, address)).statusCode;

  test('the address that the proxy saw counts, by its /64, and not what the caller put before it', async () => {
    await useUpLimit(server, (index) => `203.0.113.${index % 250}, 2001:db8:0:1::${index}`);
    expect(await statusFor('2001:db8:0:1::ffff')).toBe(429);
    expect(await statusFor('2001:db8:0:1::1, 10.1.2.3')).toBe(429);
    expect(await statusFor('2001:db8:0:2::1')).toBe(200);
    expect(await statusFor('203.0.113.1')).toBe(200);
  });
});
