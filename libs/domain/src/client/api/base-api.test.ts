import { once } from 'node:events';
import { createServer } from 'node:http';
import { jest } from '@jest/globals';
import { configApi } from '../site';
import { createClientStore } from '../store';

const MINUTE_MS = 60_000;
const { getConfig } = configApi.endpoints;
const server = createServer();
let store;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] });
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  store = createClientStore({
    baseUrl,
    identity: { getToken: async () => null },
    storage: { setItem: () => undefined, removeItem: () => undefined },
  });
});
afterEach(() => jest.useRealTimers());

async function ask({ answeredAfterMs }) {
  const query = store.dispatch(getConfig.initiate({}));
  const [, response] = await once(server, 'request');
  await jest.advanceTimersByTimeAsync(answeredAfterMs);
  response.end('{"features":[]}');
  await query;
  query.unsubscribe();
}

const cached = () => getConfig.select({})(store.getState()).data;

test('an answer that nothing uses is kept for five minutes', async () => {
  await ask({ answeredAfterMs: 0 });
  await jest.advanceTimersByTimeAsync(5 * MINUTE_MS - 1000);
  expect(cached()).toEqual({ features: [] });
  await jest.advanceTimersByTimeAsync(2000);
  expect(cached()).toBeUndefined();
});

test('a slow answer is still taken', async () => {
  await ask({ answeredAfterMs: 14_000 });
  expect(cached()).toEqual({ features: [] });
});
