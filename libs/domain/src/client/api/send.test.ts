import { once } from 'node:events';
import { createServer } from 'node:http';
import { jest } from '@jest/globals';
import { restoreSession } from '../auth/session';
import { configApi } from '../site';
import { createClientStore } from '../store';
import { newIdempotencyKey, send } from './send';

const HOUR_MS = 3_600_000;
const server = createServer();
let baseUrl;

beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  baseUrl = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close().closeAllConnections());
beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

/** `outcome.code` is set once the call has failed. */
function start(request, transport) {
  const outcome = {};
  send({ url: '/', ...request }, { baseUrl, transport }).catch(({ failure }) =>
    Object.assign(outcome, failure),
  );
  return outcome;
}

async function expectFailureAfter(delayMs, outcome, code) {
  await jest.advanceTimersByTimeAsync(delayMs - 1);
  expect(outcome).toEqual({});
  await jest.advanceTimersByTimeAsync(1);
  expect(outcome.code).toBe(code);
}

test.each([
  ['a read fails after 15 s', 'GET', 15_000, 'network'],
  ['a write says after 30 s that its result is unknown', 'POST', 30_000, 'result-unknown'],
])('with no answer, %s, and lets go of its connection', async (_, method, delayMs, code) => {
  const outcome = start({ method });
  const [, response] = await once(server, 'request');
  const closed = once(response, 'close');
  await expectFailureAfter(delayMs, outcome, code);
  await closed;
});

test('an answer that stops half way fails too', async () => {
  const outcome = start({ method: 'GET' }, async () => new Response(new ReadableStream()));
  await expectFailureAfter(15_000, outcome, 'network');
});

test('an upload goes on for as long as it makes progress, and no longer', async () => {
  let progress;
  const outcome = start({ method: 'PUT', file: new Blob(['photo']) }, (_, { onProgress }) => {
    progress = onProgress;
    return new Promise(() => undefined);
  });
  for (let step = 0; step < 20; step++) {
    await jest.advanceTimersByTimeAsync(29_000);
    progress();
  }
  await expectFailureAfter(30_000, outcome, 'network');
});

describe("the server's clock", () => {
  async function open(kept) {
    const store = createClientStore({
      baseUrl,
      identity: { getToken: async () => null, restore: async () => null },
      storage: {
        getItem: (key) => kept.get(key) ?? null,
        setItem: (key, value) => void kept.set(key, value),
        removeItem: (key) => void kept.delete(key),
      },
    });
    await store.dispatch(restoreSession());
    return store;
  }

  async function hear(store, leadMs) {
    const asked = store.dispatch(
      configApi.endpoints.getConfig.initiate({}, { forceRefetch: true }),
    );
    const [, response] = await once(server, 'request');
    response.setHeader('date', new Date(Date.now() + leadMs).toUTCString()).end('{}');
    await asked;
  }

  test.each([3 * HOUR_MS, -400 * HOUR_MS])(
    'is known to a second when it leads by %d ms, also after a restart with no answer',
    async (leadMs) => {
      const kept = new Map();
      await hear(await open(kept), leadMs);
      expect(Math.abs((await open(kept)).getState().clock - leadMs)).toBeLessThanOrEqual(1000);
    },
  );

  test("is the device's own again once that has been set right", async () => {
    const kept = new Map();
    const store = await open(kept);
    await hear(store, HOUR_MS);
    await hear(store, 0);
    expect([store.getState().clock, kept.size]).toEqual([0, 0]);
  });
});

test('keys made in one instant differ, and fit in a header', () => {
  const keys = Array.from({ length: 1000 }, newIdempotencyKey);
  expect(new Set(keys).size).toBe(keys.length);
  expect(keys.filter((key) => !/^[\w-]{16,64}$/.test(key))).toEqual([]);
});
