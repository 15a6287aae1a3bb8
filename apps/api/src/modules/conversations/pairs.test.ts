import { sendMessage } from '@synchronia/domain';
import { sql } from 'kysely';
import {
  addPair,
  history,
  inbox,
  messageNoticesOf,
  openWith,
  read,
  send,
  textsOf,
  view,
} from '../../testing/conversation-steps';
import { addCrowd } from '../../testing/crowd';
import { block, drop, makeFriends } from '../../testing/friend-steps';
import { addGroupDeal } from '../../testing/group-steps';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer({ RATE_LIMIT: 'off' });
const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const positionsIn = ({ messages }) => messages.map(({ position }) => position);

test('two friends have one conversation, whoever opens it, and a stranger has no way in', async () => {
  const [one, other, stranger] = await addCrowd(server, 3);
  await makeFriends(one, other);
  const opened = await Promise.all([openWith(one, other), openWith(other, one)]);
  const [id, again] = opened.map(({ conversation }) => conversation._id);
  expect(again).toBe(id);
  for (const person of [one, stranger, { _id: 'nobody' }])
    expect(await openWith(stranger, person)).toMatchObject({ code: 'not-friends' });
  for (const step of [view, history, read, (...to) => send(...to, 'Hi')])
    expect(await step(stranger, id)).toMatchObject({ code: 'not-found' });
});

test('messages sent at once get positions with no gap, and a repeated clientId makes one', async () => {
  const { one, other, id } = await addPair(server);
  const drafts = upTo(5).map((n) => ({ clientId: `c${n}`, text: `Text ${n}` }));
  const answers = await Promise.all(
    [one, other, one].flatMap((sender) => drafts.map((draft) => send(sender, id, draft))),
  );
  expect(answers.slice(10)).toEqual(answers.slice(0, 5));
  const page = await history(one, id);
  expect(positionsIn(page)).toEqual(upTo(10).reverse());
  expect(page.messages.filter(({ clientId }) => clientId)).toHaveLength(5);
  expect(await messageNoticesOf(other)).toHaveLength(1);
});

test('history pages by cursor, by number and by position, also while messages arrive', async () => {
  const { one, other, id } = await addPair(server);
  await sql`
    with counted as (update conversations set last_position = 600 where id = ${id})
    insert into messages (conversation_id, position, sender_id, client_id, text, created_at)
    select ${id}, n, ${other._id}, n, n, now() from generate_series(1, 600) n`.execute(server.db);
  const first = await history(one, id);
  await send(other, id, 'Later');
  expect(positionsIn(await history(one, id, { after: first.next }))[0]).toBe(580);
  expect(await history(one, id, { page: 31 })).toMatchObject({
    totalPages: 31,
    messages: [{ text: '1' }],
  });
  expect(positionsIn(await history(one, id, { since: 599 }))).toEqual([601, 600]);
  expect(positionsIn(await history(one, id, { before: 3 }))).toEqual([2, 1]);
  expect((await inbox(one)).unreadCount).toBe(500);
});

test('reading lowers the unread count, and takes the notification back once none is left', async () => {
  const { one, other, id } = await addPair(server);
  for (const text of ['Sasa', 'Uko wapi?', 'A secret']) await send(one, id, text);
  await send(other, id, 'Written before reading');
  expect(await inbox(other)).toMatchObject({
    unreadCount: 3,
    conversations: [
      { personId: one._id, unreadCount: 3, lastMessage: { text: 'Written before reading' } },
    ],
  });
  expect(await messageNoticesOf(other)).toMatchObject([{ link: `/messages/${id}` }]);
  const stored = await server.db.selectFrom('notifications').selectAll().execute();
  expect(JSON.stringify(stored)).not.toContain('secret');

  for (const position of [2, 1]) await read(other, id, position);
  expect((await inbox(other)).unreadCount).toBe(1);
  expect(await messageNoticesOf(other)).toHaveLength(1);
  await read(other, id, 1000);
  expect(await messageNoticesOf(other)).toEqual([]);
  await send(one, id, 'Tena');
  expect((await view(other, id)).conversation.unreadCount).toBe(1);
});

test('former friends can read and not write, and a block ends it for both', async () => {
  const { one, other, id } = await addPair(server);
  const draft = { clientId: 'first', text: 'Habari' };
  const sent = await send(one, id, draft);
  await drop(other, one);
  expect(await send(one, id, draft)).toEqual(sent);
  for (const shopper of [one, other]) {
    expect(await send(shopper, id, 'Hello?')).toMatchObject({ code: 'not-friends' });
    expect(await textsOf(shopper, id)).toEqual(['Habari']);
  }
  await block(other, one);
  for (const shopper of [one, other]) {
    expect(await history(shopper, id)).toMatchObject({ code: 'not-found' });
    expect(await inbox(shopper)).toMatchObject({ conversations: [], unreadCount: 0 });
    expect(await messageNoticesOf(shopper)).toEqual([]);
  }
});

test('a card shows its deal as it stands, and nothing of one that is hidden or gone', async () => {
  const { one, other, id } = await addPair(server);
  const deal = await addGroupDeal(server.db, { headline: 'Chai' });
  const cardNow = async () => (await history(other, id)).messages[0].card;
  await send(one, id, { dealId: deal.id });
  expect((await cardNow()).offer).toMatchObject({ headline: 'Chai', price: 700, participants: 3 });
  const row = (query) => query.where('id', '=', deal.id).execute();
  await row(server.db.updateTable('deals').set({ hiddenAt: new Date() }));
  expect(await cardNow()).toEqual({ kind: 'deal', id: deal.id, offer: null });
  expect(await send(one, id, { dealId: deal.id })).toMatchObject({ code: 'not-found' });
  await row(server.db.deleteFrom('deals'));
  expect((await cardNow()).offer).toBeNull();
});

test('a message needs something in it, at most 2,000 characters, and a confirmed email', async () => {
  const { one, id } = await addPair(server);
  expect((await send(one, id, '🙂'.repeat(2000))).message.position).toBe(1);
  expect((await send(one, id, 'a'.repeat(2001))).message).toContain('2,000');
  expect((await send(one, id, ' \n ')).fields).toHaveProperty('text');
  expect((await send(one, id, { dealId: 'a', groupId: 'b' })).fields).toHaveProperty('groupId');
  await sql`update users set is_verified = false where id = ${one._id}`.execute(server.db);
  expect(await send(one, id, 'Hi')).toMatchObject({ code: 'confirm-email' });
});

describe('with the rate limit on', () => {
  const limited = useTestServer({ RATE_LIMIT: 'on' });

  test('the 61st message of a minute waits, and a repeat does not', async () => {
    const { one, id } = await addPair(limited);
    const post = (n) =>
      one.call(sendMessage, { params: { id }, body: { clientId: `c${n}`, text: 'Hi' } });
    const answers = await Promise.all(upTo(62).map(post));
    const refused = answers.filter(({ status }) => status === 429);
    expect(refused.map(({ body }) => body.message)).toEqual(
      Array(2).fill('You can send 60 messages a minute. Wait a moment.'),
    );
    expect((await post(answers.findIndex(({ status }) => status === 200) + 1)).status).toBe(200);
    limited.advanceClock(60_000);
    expect((await post(63)).body.message.position).toBe(61);
  });
});
