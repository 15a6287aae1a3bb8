import { once } from 'node:events';
import { createServer } from 'node:http';
import { jest } from '@jest/globals';
import { messagesFor } from '../messages/messages-for';
import { holdRequests } from './api/base-api';
import { sendPasswordReset } from './auth/auth-steps';
import { createBuiltInIdentity } from './auth/built-in-identity';
import { switchLanguage } from './profile/account';
import { configApi } from './site';
import { createClientStore } from './store';

const server = createServer((request, response) =>
  response.end(JSON.stringify({ askedIn: request.headers['accept-language'] })),
);

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());
beforeEach(() => jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

/** One for each language, from one platform, as a server that draws pages would make them. */
function twoStores() {
  const baseUrl = `http://127.0.0.1:${server.address().port}`;
  const platform = {
    baseUrl,
    identity: createBuiltInIdentity({ baseUrl }),
    storage: { getItem: () => null, setItem: () => undefined, removeItem: () => undefined },
  };
  return ['en', 'sw'].map((language) =>
    createClientStore({ ...platform, messages: messagesFor(language) }),
  );
}

async function askedIn(store) {
  const query = configApi.endpoints.getConfig.initiate({}, { forceRefetch: true });
  return (await store.dispatch(query).unwrap()).askedIn;
}

test('two stores at once each ask and tell in their own language', async () => {
  const stores = twoStores();
  expect(await Promise.all(stores.map(askedIn))).toEqual(['en', 'sw']);

  await Promise.all(stores.map((store) => store.dispatch(sendPasswordReset('a@example.com'))));
  expect(stores.map((store) => store.getState().notices.map(({ message }) => message))).toEqual([
    ['Check your email for a password reset'],
    [messagesFor('sw').auth.resetSent],
  ]);
});

test('a switch changes one store, and tells those who listen to it', async () => {
  const [switched, other] = twoStores();
  const heard = [];
  other.subscribe(() => heard.push('other'));
  switched.subscribe(() => heard.push(switched.getMessages().general.language));

  await switched.dispatch(switchLanguage(messagesFor('sw')));
  expect(new Set(heard)).toEqual(new Set(['sw']));
  await other.dispatch(switchLanguage(messagesFor('en')));
  expect([await askedIn(switched), await askedIn(other)]).toEqual(['sw', 'en']);
});

test('a store whose requests are held keeps no other waiting', async () => {
  const [held, free] = twoStores();
  const release = held.dispatch((_dispatch, _getState, context) => holdRequests(context));
  const answers = [];
  const waiting = askedIn(held).then((language) => answers.push(language));
  answers.push(await askedIn(free));
  release();
  await waiting;
  expect(answers).toEqual(['sw', 'en']);
});
