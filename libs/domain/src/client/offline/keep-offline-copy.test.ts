import { once } from 'node:events';
import { createServer } from 'node:http';
import { areaFeedRequest, DEFAULT_FILTERS, feedRequest } from '../../deals/deal-filters';
import { api } from '../api/base-api';
import { forgetSession, restoreSession } from '../auth/session';
import { sessionSlice } from '../auth/session.slice';
import { dealsApi } from '../deals/deals';
import { createClientStore } from '../store';
import { vouchersApi } from '../vouchers';
import { connectionSlice } from './connection';
import { keepOfflineCopy } from './keep-offline-copy';
import { answerFromCopy, readOfflineCopy } from './offline-copy';

const { getVoucher, listVouchers, claimVoucher, redeemVoucher } = vouchersApi.endpoints;
const server = createServer();
const settled = () => new Promise((resolve) => setImmediate(resolve));
const listOf = (...vouchers) => ({ currentPage: 1, totalPages: 1, vouchers });
let kept, platform, store;

beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close().closeAllConnections());

beforeEach(() => {
  kept = new Map([['userData', '{"uid":"atieno"}']]);
  platform = {
    baseUrl: `http://127.0.0.1:${server.address().port}`,
    identity: { getToken: async () => null, restore: async () => null },
    storage: {
      getItem: async (key) => kept.get(key) ?? null,
      setItem: async (key, value) => void kept.set(key, value),
      removeItem: async (key) => void kept.delete(key),
    },
  };
  store = createClientStore(platform);
  store.dispatch(sessionSlice.actions.identified({ uid: 'atieno' }));
  store.dispatch(sessionSlice.actions.accountLoaded({ uid: 'atieno' }));
  keepOfflineCopy(store);
});

afterEach(() => store.dispatch(api.util.resetApiState()));

async function ask(request, answer, meanwhile = () => undefined) {
  const query = store.dispatch(request);
  const [, response] = await once(server, 'request');
  await meanwhile();
  response.end(JSON.stringify(answer));
  await query;
  // The store tells its listeners of an answer only at the next frame, or with the next action.
  store.dispatch({ type: 'next' });
  await settled();
}

test('a voucher seen only on its own page is kept, for its owner alone', async () => {
  const voucher = { _id: 'v1', status: 'active' };
  await ask(getVoucher.initiate({ params: { id: 'v1' } }), { voucher });
  const copy = await readOfflineCopy(platform.storage, 'atieno');
  expect(answerFromCopy(copy, 'getVoucher', '/api/v1/vouchers/v1')).toEqual({ voucher });
  expect(answerFromCopy(copy, 'getVoucher', '/api/v1/vouchers/v2')).toBeUndefined();
  expect(await readOfflineCopy(platform.storage, 'baraka')).toBeNull();
});

test("another area's page neither replaces the saved feed nor is answered from it", async () => {
  const { initiate, select } = dealsApi.endpoints.listNearbyDeals;
  const feedOf = (_id) => ({ currentPage: 1, totalPages: 1, deals: [{ _id }] });
  const at = (latitude) => [{ latitude, longitude: 37 }, DEFAULT_FILTERS];
  const shown = (request) => select(request)(store.getState()).data.pages[0].deals[0]._id;
  await ask(initiate(feedRequest(...at(-1))), feedOf('home'));
  await ask(initiate(areaFeedRequest(...at(-4))), feedOf('coast'));

  store.dispatch(connectionSlice.actions.lost());
  await store.dispatch(initiate(feedRequest(...at(-1.1))));
  expect(shown(feedRequest(...at(-1.1)))).toBe('home');
  await ask(initiate(areaFeedRequest(...at(0))), feedOf('lake'));
  expect(shown(areaFeedRequest(...at(0)))).toBe('lake');
});

test('a claim and a redeem stay saved when the next request gets no further than a proxy', async () => {
  await ask(
    listVouchers.initiate({}, { subscribe: false }),
    listOf({ _id: 'v1', status: 'active' }),
  );
  const [claimed, redeemed] = [
    { _id: 'v2', status: 'active' },
    { _id: 'v1', status: 'redeemed' },
  ];
  await ask(claimVoucher.initiate({ params: { dealId: 'd2' }, body: {} }), { voucher: claimed });
  await ask(redeemVoucher.initiate({ params: { id: 'v1' } }), { voucher: redeemed });

  server.once('request', (_, response) => response.writeHead(502).end('Bad Gateway'));
  const { data } = await store.dispatch(listVouchers.initiate({}));
  store.dispatch({ type: 'next' });
  await settled();
  const copy = await readOfflineCopy(platform.storage, 'atieno');
  expect(data.pages).toEqual([listOf(claimed, redeemed)]);
  expect(answerFromCopy(copy, 'listVouchers', '?page=1')).toEqual(listOf(claimed, redeemed));
});

test("the last release's copy shows while the server is asked, until it answers", async () => {
  const saved = { _id: 'v1', status: 'active' };
  const copy = {
    version: 1,
    uid: 'atieno',
    feeds: {},
    favorites: [],
    vouchers: [listOf(saved)],
    openedVouchers: [],
  };
  kept.set('offlineCopy', JSON.stringify(copy));
  const request = { params: { id: 'v1' } };
  const shown = () => getVoucher.select(request)(store.getState()).data?.voucher;
  const fresh = { ...saved, status: 'redeemed' };
  await ask(getVoucher.initiate(request), { voucher: fresh }, () => expect(shown()).toEqual(saved));
  expect(shown()).toEqual(fresh);
});

test.each(['signedOut', 'expired', 'deleted'])(
  'nothing is left of a session that is %s, even by an answer that lands late',
  async (reason) => {
    await ask(listVouchers.initiate({}), listOf({ _id: 'v1' }));
    expect(kept.get('offlineCopy')).toContain('v1');
    await ask(getVoucher.initiate({ params: { id: 'v2' } }), { voucher: { _id: 'v2' } }, () =>
      store.dispatch(forgetSession(reason)),
    );
    expect([...kept.keys()]).toEqual([]);
  },
);

test('a session that ended while the app was closed is wiped when it opens', async () => {
  await ask(listVouchers.initiate({}), listOf({ _id: 'v1' }));
  await createClientStore(platform).dispatch(restoreSession());
  expect([...kept.keys()]).toEqual([]);
});

test('a reload between signing up and signing in keeps userData', async () => {
  kept.set('justSignedUp', '{"uid":"atieno"}');
  await createClientStore(platform).dispatch(restoreSession());
  expect(kept.has('userData')).toBe(true);
});
