import { signedInPhone } from '@synchronia/testing/client';
import { waitFor } from '@testing-library/react';
import {
  addFriend,
  blockPerson,
  listConversations,
  listMessages,
  openConversation,
  removeFriend,
  sendMessage,
} from '../../index';
import {
  createClientStore,
  keepRealtime,
  restoreSession,
  signIn,
  signOut,
  useHistory,
  useOutbox,
  useUnreadMessages,
} from '../index';
import { connectionSlice } from '../offline/connection';
import { outboxOf } from './outbox';

const SLOW = { timeout: 10_000 };
const upTo = (count) => Array.from({ length: count }, (_, index) => String(index + 1));

async function friendsTalking() {
  const [phone, friend] = await Promise.all([signedInPhone(), signedInPhone()]);
  await phone.call(addFriend, { params: { userId: friend.account._id }, body: {} });
  await friend.call(addFriend, { params: { userId: phone.account._id }, body: {} });
  const { conversation } = await phone.call(openConversation, {
    body: { userId: friend.account._id },
  });
  const params = { id: conversation._id };
  return {
    phone,
    friend,
    id: conversation._id,
    async hear(texts) {
      for (const text of texts)
        await friend.call(sendMessage, { params, body: { clientId: text, text } });
    },
    delivered: async () =>
      (await friend.call(listMessages, { params })).messages.map(({ text }) => text).reverse(),
  };
}

const platformOf = ({ store }) => store.dispatch((_dispatch, _getState, platform) => platform);
const goOffline = ({ store }) => store.dispatch(connectionSlice.actions.lost());
const goOnline = ({ store }) => store.dispatch(connectionSlice.actions.regained());

/** Another tab, or the same one after a reload. */
async function openTab(phone) {
  const store = createClientStore({ ...platformOf(phone), outbox: undefined });
  await store.dispatch(restoreSession());
  return store;
}

function showHistory(phone, id, isEndInView = false) {
  const { result } = phone.renderHook(() => useHistory(id, isEndInView));
  return { result, texts: () => result.current.messages.map(({ text }) => text) };
}

test('a new message costs one short request however many pages are held, and a gap leaves no hole', async () => {
  const { phone, id, hear } = await friendsTalking();
  const all = upTo(55);
  await hear(all.slice(0, 25));
  const { result, texts } = showHistory(phone, id);
  await waitFor(() => expect(texts()).toEqual(all.slice(5, 25)));
  await result.current.loadOlder();
  await waitFor(() => expect(texts()).toEqual(all.slice(0, 25)));
  expect(result.current.hasOlder).toBe(false);

  await hear(all.slice(25, 54));
  keepRealtime(phone.store);
  await waitFor(() => expect(texts()).toEqual(all.slice(0, 54)), SLOW);
  const asked = phone.line.sent(listMessages).length;
  await hear(['55']);
  await waitFor(() => expect(texts()).toEqual(all));
  const requests = phone.line.sent(listMessages).slice(asked);
  expect(requests.map(({ url }) => url.searchParams.get('since'))).toEqual(['54']);
});

test('messages are read only while in view, and a block takes them off the screen', async () => {
  const { phone, friend, id, hear } = await friendsTalking();
  await hear(['Sasa', 'Uko?']);
  keepRealtime(phone.store);
  const badge = phone.renderHook(useUnreadMessages).result;
  const { result, texts } = showHistory(phone, id);
  await waitFor(() => expect([badge.current, texts().length]).toEqual([2, 2]), SLOW);
  showHistory(phone, id, true);
  await waitFor(() => expect(badge.current).toBe(0), SLOW);
  expect(await phone.call(listConversations, {})).toMatchObject({ unreadCount: 0 });

  await friend.call(blockPerson, { params: { personId: phone.account._id } });
  await waitFor(() => expect(result.current.failure?.status).toBe(404));
  expect(texts()).toEqual([]);

  const release = phone.line.holdAnswer(listMessages);
  result.current.retry();
  await waitFor(() => expect(result.current.failure).toBeUndefined());
  expect(texts()).toEqual([]);
  release();
});

test('what is written offline arrives once and in order, though two tabs send it and an answer is lost', async () => {
  const { phone, id, delivered } = await friendsTalking();
  goOffline(phone);
  const { result } = phone.renderHook(useOutbox);
  for (const text of upTo(5)) result.current.post(id, { text });
  await waitFor(() => expect(result.current.messages).toHaveLength(5));
  expect(phone.line.sent(sendMessage)).toEqual([]);

  phone.line.loseAnswer(sendMessage);
  const tabs = await Promise.all([openTab(phone), openTab(phone)]);
  for (const tab of tabs) outboxOf(tab, phone.account._id).sendWaiting();
  goOnline(phone);
  await waitFor(() => expect(result.current.messages).toEqual([]), SLOW);
  expect(await delivered()).toEqual(upTo(5));
});

test('a message that is refused for good keeps its text and its reason, and can be sent later', async () => {
  const { phone, friend, id, delivered } = await friendsTalking();
  const toPhone = { params: { userId: phone.account._id } };
  await friend.call(removeFriend, toPhone);
  const { result } = phone.renderHook(useOutbox);
  result.current.post(id, { text: 'Samahani' });
  const refusal = 'Only friends can send each other messages';
  await waitFor(() =>
    expect(result.current.messages).toMatchObject([{ draft: { text: 'Samahani' }, refusal }]),
  );
  await friend.call(addFriend, { ...toPhone, body: {} });
  await phone.call(addFriend, { params: { userId: friend.account._id }, body: {} });
  result.current.retry(result.current.messages[0]);
  await waitFor(() => expect(result.current.messages).toEqual([]));
  expect(await delivered()).toEqual(['Samahani']);
});

test('signing out wipes what waits, and a tab that missed it cannot send as the next user', async () => {
  const { phone, friend, id, delivered } = await friendsTalking();
  const { storage } = platformOf(phone);
  const asleep = { store: await openTab(phone) };
  goOffline(asleep);
  const outbox = outboxOf(asleep.store, phone.account._id);
  outbox.post(id, { text: 'Private' });
  await waitFor(() => expect(storage.getItem('outbox')).toContain('Private'));

  await phone.store.dispatch(signOut());
  expect(storage.getItem('outbox')).toBeNull();
  await phone.store.dispatch(signIn(friend.login));
  goOnline(asleep);
  outbox.sendWaiting();
  await waitFor(() => expect(asleep.store.getState().notices).toHaveLength(1));
  expect(await delivered()).toEqual([]);
  expect(storage.getItem('outbox')).toBeNull();
});

test('a storage that is full still lets a message wait, and leave', async () => {
  const { phone, id, delivered } = await friendsTalking();
  platformOf(phone).storage.setItem = () => Promise.reject(new Error('Full'));
  const { result } = phone.renderHook(useOutbox);
  for (const text of upTo(2)) result.current.post(id, { text });
  await waitFor(async () => expect(await delivered()).toEqual(upTo(2)));
  await waitFor(() => expect(result.current.messages).toEqual([]));
});
