import {
  addFriend,
  exportAccount,
  getAccount,
  getFriendship,
  getPerson,
  limits,
  listFriends,
  makeFriendLink,
  openFriendLink,
  removeFriendLink,
  setHidden,
  unblockPerson,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { ask, block, drop, friendIdsOf, makeFriends } from '../../testing/friend-steps';
import { addGroupDeal, join, notificationsOf, start } from '../../testing/group-steps';
import { addShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { useTestServer } from '../../testing/test-server';
import { removeOldRequests } from './friendships';

const DAY_MS = 24 * 3_600_000;
const server = useTestServer();
const people = (...names) => Promise.all(names.map((username) => addShopper(server, { username })));
const stateOf = async (shopper, { _id }) =>
  (await shopper.call(getFriendship, { params: { userId: _id } })).body.state;
const profileOf = (shopper, { _id }) => shopper.call(getPerson, { params: { id: _id } });
const ownFriends = async ({ call, uid }) =>
  (await call(getAccount, { params: { uid } })).body.friends;
const news = async (shopper) =>
  (await notificationsOf(shopper))
    .filter(({ notificationType }) => notificationType !== 'welcome')
    .map(({ notificationTitleHeader }) => notificationTitleHeader);

const twice = async (step, ...pair) => [(await step(...pair)).state, (await step(...pair)).state];

/** Makes all that has happened between people so much older. A moved clock would end their sessions. */
async function age(days) {
  for (const table of ['friendRequests', 'declinedRequests']) {
    const rows = await server.db.selectFrom(table).selectAll().execute();
    for (const { userId, targetUserId, createdAt } of rows) {
      await server.db
        .updateTable(table)
        .set({ createdAt: new Date(+createdAt - days * DAY_MS) })
        .where((row) => row.and({ userId, targetUserId }))
        .execute();
    }
  }
  await removeOldRequests(server.services.store);
}

test('asking, accepting and removing are each harmless to repeat, and each is told once', async () => {
  const [amina, baraka] = await people('Amina', 'Baraka');
  expect(await twice(ask, amina, baraka)).toEqual(['outgoing', 'outgoing']);
  expect(await friendIdsOf(amina, 'outgoing')).toEqual([baraka._id]);
  expect(await friendIdsOf(baraka, 'incoming')).toEqual([amina._id]);
  expect(await ownFriends(amina)).toEqual([]);

  expect(await twice(ask, baraka, amina)).toEqual(['accepted', 'accepted']);
  expect([await friendIdsOf(amina), await ownFriends(baraka)]).toEqual([[baraka._id], [amina._id]]);
  expect([await friendIdsOf(amina, 'outgoing'), await friendIdsOf(baraka, 'incoming')]).toEqual([
    [],
    [],
  ]);
  expect((await profileOf(amina, baraka)).body.user).toMatchObject({ friends: [], email: '' });
  expect(await news(baraka)).toEqual(['Amina wants to be your friend']);
  expect(await news(amina)).toEqual(['Baraka is now your friend']);

  expect(await twice(drop, amina, baraka)).toEqual(['none', 'none']);
  expect([await ownFriends(baraka), await stateOf(baraka, amina)]).toEqual([[], 'none']);
  expect(await news(baraka)).toHaveLength(1);
});

test('two who ask each other at once become friends', async () => {
  const [one, other] = await people('One', 'Other');
  await Promise.all([ask(one, other), ask(other, one), ask(one, other)]);
  expect([await stateOf(one, other), await stateOf(other, one)]).toEqual(['accepted', 'accepted']);
});

test('withdrawing and asking again rings once a day', async () => {
  const [pest, target] = await people('Pest', 'Target');
  for (const step of [ask, drop, ask, drop]) await step(pest, target);
  expect([await friendIdsOf(target, 'incoming'), await news(target)]).toEqual([
    [],
    [expect.any(String)],
  ]);
});

test('a decline changes nothing that the asker can read, export or hear', async () => {
  const [asker, decliner, other] = await people('Asker', 'Decliner', 'Other');
  await ask(asker, decliner);
  const view = async () => [
    await stateOf(asker, decliner),
    await friendIdsOf(asker, 'outgoing'),
    { ...(await asker.call(exportAccount)).body.records, users: undefined },
  ];
  const socket = await connectSocket(server.url, { auth: { token: asker.token } });
  const before = await view();
  expect(await drop(decliner, asker)).toEqual({ state: 'none' });
  expect(await view()).toEqual(before);

  // Events keep their order, so this one shows that none came before it.
  await ask(other, asker);
  await eventually(() => expect(socket.heard('notifications:changed')).toHaveLength(1));
  expect(socket.heard('friends:changed')).toHaveLength(1);
});

test('for 30 days after a decline no request is shown, however it is repeated', async () => {
  const [asker, decliner] = await people('Asker', 'Decliner');
  await ask(asker, decliner);
  await age(5);
  await drop(decliner, asker);
  await age(29);
  await drop(asker, decliner);
  expect(await ask(asker, decliner)).toEqual({ state: 'outgoing' });
  await age(2);
  expect([await friendIdsOf(decliner, 'incoming'), await stateOf(decliner, asker)]).toEqual([
    [],
    'none',
  ]);
  expect(await news(decliner)).toHaveLength(1);

  await ask(asker, decliner);
  expect(await friendIdsOf(decliner, 'incoming')).toEqual([asker._id]);
  expect(await news(decliner)).toHaveLength(2);
});

test('whoever declined can change their mind', async () => {
  const [asker, decliner] = await people('Asker', 'Decliner');
  await ask(asker, decliner);
  await drop(decliner, asker);
  expect(await ask(decliner, asker)).toEqual({ state: 'accepted' });
});

test('a block ends a friendship or a request, and hides what was said of it', async () => {
  const [shopper, friend, asker] = await people('Shopper', 'Friend', 'Asker');
  await makeFriends(shopper, friend);
  await ask(asker, shopper);
  for (const person of [friend, asker]) await block(shopper, person);
  expect(await news(shopper)).toEqual([]);
  for (const [one, other] of [
    [friend, shopper],
    [shopper, friend],
  ])
    expect((await ask(one, other)).code).toBe('not-found');

  for (const { _id } of [friend, asker])
    await shopper.call(unblockPerson, { params: { personId: _id } });
  expect([await stateOf(shopper, friend), await stateOf(shopper, asker)]).toEqual(['none', 'none']);
  expect(await ownFriends(friend)).toEqual([]);
});

test('a disabled user is in no list', async () => {
  const [shopper, friend] = await people('Shopper', 'Friend');
  await makeFriends(shopper, friend);
  await server.db
    .updateTable('users')
    .set({ disabledAt: new Date() })
    .where('id', '=', friend._id)
    .execute();
  expect([await friendIdsOf(shopper), await ownFriends(shopper), await news(shopper)]).toEqual([
    [],
    [],
    [],
  ]);
});

test('asking needs a confirmed email and another person, and accepting needs neither link nor email', async () => {
  const [shopper] = await people('Shopper');
  const unconfirmed = await addShopper(server, { isConfirmed: false });
  expect((await ask(unconfirmed, shopper)).code).toBe('confirm-email');
  expect((await ask(shopper, shopper)).message).toBe('You cannot be your own friend');
  expect((await ask(shopper, { _id: 'nobody' })).code).toBe('not-found');
  await ask(shopper, unconfirmed);
  expect(await ask(unconfirmed, shopper)).toEqual({ state: 'accepted' });
});

test('the 51st request of a day is refused, also when all are sent at once or withdrawn', async () => {
  const [eager] = await people('Eager');
  const rows = await server.db
    .insertInto('users')
    .values(
      Array.from({ length: limits.friendRequestsPerDay + 2 }, (_, n) => ({
        ...{ uid: `other-${n}`, email: `other-${n}@example.com`, username: `Other ${n}` },
        ...{ profession: '', about: '', city: '', lastActiveAt: new Date() },
      })),
    )
    .returning('id')
    .execute();
  const others = rows.map(({ id }) => ({ _id: id }));
  const answers = await Promise.all(others.map((other) => ask(eager, other)));
  const asked = others.filter((_, n) => answers[n].state);
  const refused = others.find((_, n) => !answers[n].state);
  expect(asked).toHaveLength(50);

  const ids = [];
  for (let after = ''; after !== undefined;) {
    const { body } = await eager.call(listFriends, { query: { state: 'outgoing', after } });
    ids.push(...body.friends.map(({ _id }) => _id));
    after = body.next;
  }
  expect(ids.sort()).toEqual(asked.map(({ _id }) => _id).sort());

  await drop(eager, asked[0]);
  expect(await eager.call(addFriend, { params: { userId: refused._id } })).toMatchObject({
    status: 429,
    body: { message: 'You can send 50 friend requests a day. Try again tomorrow.' },
  });
  expect(await ask(eager, asked[1])).toEqual({ state: 'outgoing' });
  await age(1);
  expect(await ask(eager, refused)).toEqual({ state: 'outgoing' });
});

describe('someone who hides from community', () => {
  let hidden;
  let stranger;
  beforeEach(async () => {
    [hidden, stranger] = await people('Hidden', 'Stranger');
    await hidden.call(setHidden, { body: { isHidden: true } });
  });

  test('can be asked only with their link, until they replace it', async () => {
    const link = async () => (await hidden.call(makeFriendLink)).body.code;
    const open = (code) => stranger.call(openFriendLink, { params: { code } });
    const old = await link();
    expect(await link()).toBe(old);
    await hidden.call(removeFriendLink);
    const code = await link();
    const own = (await stranger.call(makeFriendLink)).body.code;
    for (const wrong of [undefined, old, own])
      expect((await ask(stranger, hidden, { link: wrong })).code).toBe('not-found');
    expect([(await open(old)).status, (await profileOf(stranger, hidden)).status]).toEqual([
      404, 404,
    ]);

    expect((await open(code)).body.user).toMatchObject({ username: 'Hidden', email: '' });
    expect(await ask(stranger, hidden, { link: code })).toEqual({ state: 'outgoing' });
    await block(hidden, stranger);
    expect((await open(code)).status).toBe(404);
  });

  test('is seen by their friends', async () => {
    await makeFriends(hidden, stranger);
    expect((await profileOf(stranger, hidden)).status).toBe(200);
  });

  test('can be asked by a fellow member only once their seat is named', async () => {
    const { group } = await start(hidden, await addGroupDeal(server.db));
    await join(stranger, group);
    expect((await ask(stranger, hidden)).code).toBe('not-found');
    await join(hidden, group, { named: true });
    expect(await ask(stranger, hidden)).toEqual({ state: 'outgoing' });
  });
});
