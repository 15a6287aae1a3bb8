import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { jest } from '@jest/globals';
import { server, shopperAmong, signedInPhone } from '@synchronia/testing/client';
import { renderHook, waitFor } from '@testing-library/react';
import { Provider } from 'react-redux';
import {
  addFriend,
  claimVoucher,
  DEFAULT_FILTERS,
  endSession,
  listConversations,
  listMessages,
  openConversation,
  sendMessage,
} from '../index';
import { sessionEnded } from './auth/session.slice';
import {
  createBuiltInIdentity,
  createClientStore,
  runOnPhone,
  useDealFeed,
  useHistory,
  useOutbox,
  useVouchers,
} from './index';

const soon = (check) => waitFor(check, { timeout: 20_000 });
const closers = [];
afterEach(() => {
  jest.restoreAllMocks();
  closers.splice(0).forEach((close) => close());
});

/** All of a phone's traffic, its socket too, passes through here to the real server. */
async function openMast() {
  const links = new Map();
  let isUp = true;
  const relay = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(new URL(server.url).port, '127.0.0.1');
    const link = { far, isSocket: false };
    links.set(near, link);
    near.once('data', (head) => (link.isSocket = head.includes('/socket.io/')));
    near.on('close', () => links.delete(near));
    near.on('error', () => far.destroy()).pipe(far);
    far.on('error', () => near.destroy()).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function cut() {
    isUp = false;
    links.forEach(({ far }, near) => [near, far].forEach((end) => end.destroy()));
  }
  closers.push(cut, () => relay.close());
  const sockets = () => [...links].filter(([, { isSocket }]) => isSocket);
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    countSockets: () => sockets().length,
    cut,
    mend: () => (isUp = true),
    /** As when Wi-Fi goes out of reach: the socket stays open, and hears nothing more. */
    silenceSockets: () => sockets().forEach(([near, { far }]) => far.unpipe(near)),
  };
}

/** Starts the app from what the phone has stored, as after the system has ended it. */
function launch(phone, mast) {
  const { storage, getLocation } = phone.store.dispatch((_dispatch, _getState, extra) => extra);
  const baseUrl = mast.url;
  const identity = createBuiltInIdentity({ baseUrl, tokenStorage: storage });
  const store = createClientStore({ baseUrl, identity, storage, getLocation });
  const events = runOnPhone(store);
  events.setNetwork('WIFI');
  // Without a user it holds no socket, and stops looking for the server.
  const quit = () => store.dispatch(sessionEnded('signedOut'));
  closers.push(quit);
  const wrapper = ({ children }) => <Provider store={store}>{children}</Provider>;
  return {
    ...events,
    quit,
    storage,
    getState: store.getState,
    signedIn: () => soon(() => expect(store.getState().session.status).toBe('signedIn')),
    show: (useHook) => renderHook(useHook, { wrapper }).result,
  };
}

/** The app is open on a conversation, and has heard a first message over its socket. */
async function chatting() {
  const [phone, friend, mast] = await Promise.all([signedInPhone(), signedInPhone(), openMast()]);
  await phone.call(addFriend, { params: { userId: friend.account._id }, body: {} });
  await friend.call(addFriend, { params: { userId: phone.account._id }, body: {} });
  const body = { userId: friend.account._id };
  const params = { id: (await phone.call(openConversation, { body })).conversation._id };
  const app = launch(phone, mast);
  await app.signedIn();
  const history = app.show(() => useHistory(params.id, true));
  const textsOf = ({ messages }) => messages.map(({ text }) => text);
  const chat = {
    ...{ phone, mast, app, id: params.id },
    hear: (text) => friend.call(sendMessage, { params, body: { clientId: text, text } }),
    shown: () => textsOf(history.current),
    delivered: async () => textsOf(await friend.call(listMessages, { params })).reverse(),
    unread: async () => (await phone.call(listConversations, {})).unreadCount,
  };
  await soon(() => expect([history.current.isLoaded, mast.countSockets()]).toEqual([true, 1]));
  await chat.hear('Sasa');
  await soon(() => expect(chat.shown()).toEqual(['Sasa']));
  await soon(async () => expect(await chat.unread()).toBe(0));
  return chat;
}

test('in the background it holds no socket and reads nothing, and on return it catches up', async () => {
  const { app, mast, hear, shown, unread } = await chatting();
  app.setInFront(false);
  await soon(() => expect(mast.countSockets()).toBe(0));
  await hear('Uko?');
  expect([shown(), await unread()]).toEqual([['Sasa'], 1]);

  app.setInFront(true);
  await soon(() => expect(shown()).toEqual(['Sasa', 'Uko?']));
  await soon(async () => expect(await unread()).toBe(0));
  expect(mast.countSockets()).toBe(1);
});

test('a session that ended in the background is forgotten on return, with all that was stored', async () => {
  const { phone, app, mast } = await chatting();
  app.setInFront(false);
  await soon(() => expect(mast.countSockets()).toBe(0));
  await phone.call(endSession, {});
  expect(app.storage.getItem('offlineCopy')).not.toBeNull();

  app.setInFront(true);
  await soon(() => expect(app.getState().session.status).toBe('signedOut'));
  await soon(() => expect(app.storage.getItem('offlineCopy')).toBeNull());
});

test('a change of network replaces a socket that has gone silent', async () => {
  const { app, mast, hear, shown } = await chatting();
  mast.silenceSockets();
  await hear('Uko?');
  app.setNetwork('CELLULAR');
  // Well within the 45 s that the heartbeat would take.
  await soon(() => expect(shown()).toEqual(['Sasa', 'Uko?']));
});

test('a message written with no network outlives the app, and is sent once when the network is back', async () => {
  const { phone, app, mast, id, delivered } = await chatting();
  mast.cut();
  app.setNetwork(null);
  expect(app.getState().connection).toBe('offline');
  app.show(useOutbox).current.post(id, { text: 'Niko njiani' });
  await soon(() => expect(app.storage.getItem('outbox')).toContain('Niko njiani'));
  app.quit();

  const relaunched = launch(phone, mast);
  await soon(() => expect(relaunched.getState().connection).toBe('unconfirmed'));
  expect(await delivered()).toEqual(['Sasa']);
  mast.mend();
  await soon(async () => expect(await delivered()).toEqual(['Sasa', 'Niko njiani']));
});

test('a voucher that no screen has shown opens after a start with no network', async () => {
  const [{ phone, deals }, mast] = await Promise.all([
    shopperAmong([{ deal: 'Chai' }]),
    openMast(),
  ]);
  const app = launch(phone, mast);
  await app.signedIn();
  const { voucher } = await phone.call(claimVoucher, {
    params: { dealId: deals[0]._id },
    body: {},
  });
  await soon(() => expect(app.storage.getItem('offlineCopy')).toContain(voucher.code));
  app.quit();
  mast.cut();

  const relaunched = launch(phone, mast);
  await relaunched.signedIn();
  const vouchers = relaunched.show(useVouchers);
  await soon(() => expect(vouchers.current.items.map(({ code }) => code)).toEqual([voucher.code]));
});

test('the feed is fetched again after five minutes away, and not after less', async () => {
  const [{ phone, restock }, mast] = await Promise.all([
    shopperAmong([{ deal: 'Chai' }]),
    openMast(),
  ]);
  const app = launch(phone, mast);
  await app.signedIn();
  const feed = app.show(() => useDealFeed(phone.at, DEFAULT_FILTERS));
  await soon(() => expect(feed.current.items).toHaveLength(1));
  await restock([{ deal: 'Mandazi' }]);

  async function stayAway(minutes) {
    app.setInFront(false);
    await soon(() => expect(mast.countSockets()).toBe(0));
    const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + minutes * 60_000);
    app.setInFront(true);
    clock.mockRestore();
    await soon(() => expect([mast.countSockets(), feed.current.isFetching]).toEqual([1, false]));
  }
  await stayAway(4);
  expect(feed.current.items).toHaveLength(1);
  await stayAway(6);
  await soon(() => expect(feed.current.items).toHaveLength(2));
});
