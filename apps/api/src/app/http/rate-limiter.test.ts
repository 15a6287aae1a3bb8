import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { connect } from 'node:net';
import { getConfig, listVouchers } from '@synchronia/domain';
import { addCrowd } from '../../testing/crowd';
import { useTestServer } from '../../testing/test-server';

const LIMIT = 3000;
const FILE_LIMIT = 20_000;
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

  test("pictures and the app's files have a larger limit of their own", async () => {
    const [address, picture] = ['203.0.113.2', '/api/v1/files/bundled/covers/treats-1.webp'];
    const head = `GET /api/v1/files/none HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: ${address}\r\n`;
    // In one go, which is several times quicker than a call for each.
    const socket = connect(server.env.PORT, '127.0.0.1');
    socket.write(`${head}\r\n`.repeat(FILE_LIMIT - 2) + `${head}Connection: close\r\n\r\n`);
    await once(socket.resume(), 'close');

    const statusOf = async (path, from = address) => (await ask(server, from, path)).statusCode;
    expect([await statusOf(picture), await statusOf(picture), await statusOf('/home')]).toEqual([
      200, 429, 429,
    ]);
    expect([await statusOf(getConfig.path), await statusOf(picture, '203.0.113.3')]).toEqual([
      200, 200,
    ]);
  });

  test('socket handshakes are limited by address, for a minute', async () => {
    const shake = (address) =>
      new Promise((resolve, reject) => {
        const headers = {
          ...{ 'x-forwarded-for': address, connection: 'upgrade', upgrade: 'websocket' },
          ...{ 'sec-websocket-version': 13, 'sec-websocket-key': `${'a'.repeat(22)}==` },
        };
        get(`${server.url}/socket.io/?EIO=4&transport=websocket`, { headers, agent: false })
          .on('upgrade', (answer, socket) => resolve(socket.destroy() && answer.statusCode))
          .on('response', (answer) => resolve(answer.resume().statusCode))
          .on('error', reject);
      });
    for (let count = 0; count < LIMIT; count += 50) {
      const statuses = await Promise.all(Array.from({ length: 50 }, () => shake('203.0.113.4')));
      expect(new Set(statuses)).toEqual(new Set([101]));
    }
    expect([await shake('203.0.113.4'), await shake('203.0.113.5')]).toEqual([429, 101]);
    server.advanceClock(60_000);
    expect(await shake('203.0.113.4')).toBe(101);
  });
});
