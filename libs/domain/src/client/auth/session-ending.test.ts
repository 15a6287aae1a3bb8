import { jest } from '@jest/globals';
import { watchConnection } from '../offline/watch-connection';
import { createClientStore } from '../store';
import { restoreSession, signOut } from './session';
import { sessionSlice } from './session.slice';

const USER = { uid: 'atieno' };
const refuse = () => {
  throw new Error('Storage is blocked');
};

let line, heard, kept;

beforeEach(() => {
  jest.useFakeTimers();
  jest.spyOn(console, 'warn').mockImplementation(() => undefined);
  [line, heard, kept] = ['hanging', [], new Map()];
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

async function tell(what) {
  if (line === 'hanging') await new Promise(() => undefined);
  if (line === 'down') throw new Error('No network');
  heard.push(what);
  return USER;
}

const openStore = (storage) =>
  createClientStore({
    identity: { restore: async () => USER, signOut: () => tell('out'), signIn: () => tell('in') },
    storage: storage ?? {
      getItem: (key) => kept.get(key) ?? null,
      setItem: (key, value) => void kept.set(key, value),
      removeItem: (key) => void kept.delete(key),
    },
  });

async function signOutOf(store) {
  store.dispatch(sessionSlice.actions.identified(USER));
  void store.dispatch(signOut());
  expect(store.getState().session.status).toBe('signedOut');
  await jest.advanceTimersByTimeAsync(60_000);
}

test.each([
  ['hanging', undefined],
  ['down', undefined],
  ['down', { getItem: refuse, setItem: refuse, removeItem: refuse }],
])(
  'a sign-out on a line that is %s reaches the server later, once (%#)',
  async (fault, storage) => {
    line = fault;
    const store = openStore(storage);
    watchConnection(store);
    await signOutOf(store);
    line = 'working';
    await jest.advanceTimersByTimeAsync(60_000);
    expect([heard, kept.size]).toEqual([['out'], 0]);
  },
);

test('a restart does not bring back a user whom the server still knows', async () => {
  await signOutOf(openStore());
  const store = openStore();
  await store.dispatch(restoreSession());
  expect(store.getState().session.status).toBe('signedOut');
});

test('the next sign-in ends the old session first, and the old tab leaves the new one be', async () => {
  const oldTab = openStore();
  watchConnection(oldTab);
  await signOutOf(oldTab);
  line = 'working';
  await openStore().dispatch((_dispatch, _getState, { identity }) => identity.signIn({}));
  await jest.advanceTimersByTimeAsync(60_000);
  expect(heard).toEqual(['out', 'in']);
});
