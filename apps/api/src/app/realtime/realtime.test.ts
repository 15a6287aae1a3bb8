import {
  dealFingerprint,
  endSession,
  MAX_WATCHED_DEALS,
  requestPasswordReset,
  resetPassword,
  setDealLiked,
} from '@synchronia/domain';
import { eventually, linkIn } from '@synchronia/testing';
import { sql } from 'kysely';
import { HEARTBEAT_MS } from '../../modules/accounts';
import { ONLINE_LEASE_MS } from '../../modules/accounts/presence';
import { notify } from '../../modules/notifications';
import { mailTo } from '../../testing/outbox';
import { signUpShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { addBusiness, addDeal, changeDeals } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { MAX_SOCKETS_PER_USER } from './socket-sessions';

// The heartbeat is called by the tests that need it.
const intervals = jest.spyOn(globalThis, 'setInterval');
afterAll(() => intervals.mockRestore());
const beat = () => intervals.mock.calls.findLast(([, ms]) => ms === HEARTBEAT_MS)[0]();

const server = useTestServer({ RATE_LIMIT: 'on' });
const connect = ({ token }) => connectSocket(server.url, { auth: { token } });
const newDeal = async () => addDeal(server.db, await addBusiness(server.db));
const like = (shopper, deal, isLike = true) =>
  shopper.call(setDealLiked, { body: { isLike, dealId: deal.id, userId: shopper._id } });
const reprice = (db, deal, price) =>
  changeDeals({ ...server.services.store, db }, [deal], { price, pricePerParticipant: price });
const dealsHeard = (socket) => socket.heard('deal:changed').map(({ deal }) => deal);

/** Events keep their order, so whatever was sent before this one has arrived with it. */
async function flush(socket) {
  const deal = await newDeal();
  socket.emit('deals:watch', { [deal.id]: '' });
  await eventually(() => expect(dealsHeard(socket).at(-1)?._id).toBe(deal.id));
  return dealsHeard(socket).slice(0, -1);
}

test('a socket needs a session, and a cookie counts only from our own pages', async () => {
  const { token } = await signUpShopper(server);
  const cookie = `synchronia_session=${token}`;
  const withHeaders = (extraHeaders) => connectSocket(server.url, { extraHeaders });

  await withHeaders({ cookie, origin: server.url });
  await withHeaders({ authorization: `Bearer ${token}` });
  await expect(withHeaders({ cookie, origin: 'https://other.example' })).rejects.toThrow(
    'websocket error',
  );
  await expect(
    connectSocket(server.url, { auth: { token }, transports: ['polling'] }),
  ).rejects.toThrow('poll error');
  for (const bad of [undefined, 'not-a-token', { length: 1 }]) {
    await expect(connect({ token: bad })).rejects.toMatchObject({ data: { status: 401 } });
  }
});

test('one user may hold only so many sockets', async () => {
  const shopper = await signUpShopper(server);
  for (let count = 0; count < MAX_SOCKETS_PER_USER; count++) await connect(shopper);
  await expect(connect(shopper)).rejects.toMatchObject({ data: { status: 429 } });
});

test('a change is sent after it commits, to the users it concerns', async () => {
  const [liker, other] = [await signUpShopper(server), await signUpShopper(server)];
  const deal = await newDeal();
  await like(liker, deal);
  const [own, others] = [await connect(liker), await connect(other)];

  const failing = server.db.transaction().execute(async (db) => {
    await reprice(db, deal, 1);
    await notify({ ...server.services.store, db }, 'welcome', [{ userId: other._id, details: {} }]);
    throw new Error('Rolled back');
  });
  await expect(failing).rejects.toThrow('Rolled back');
  await server.db.transaction().execute((db) => reprice(db, deal, 400));

  await eventually(() => expect(dealsHeard(own)).toMatchObject([{ price: 400, likedByMe: true }]));
  expect(own.heard('notifications:changed')).toHaveLength(1);
  expect(await flush(others)).toEqual([]);
  expect(others.heard('notifications:changed')).toEqual([]);
});

test('each watcher gets a deal with their own like, and only if theirs is stale', async () => {
  const [liker, watcher] = [await signUpShopper(server), await signUpShopper(server)];
  const deal = await newDeal();
  const current = (await like(watcher, deal, false)).body.deal;
  const [likers, watchers] = [await connect(liker), await connect(watcher)];
  for (const junk of [null, 'text', [1], { 'a\0': '' }, { [deal.id]: {} }]) {
    watchers.emit('deals:watch', junk);
  }
  watchers.emit('deals:watch', { [deal.id]: dealFingerprint(current) });
  expect(await flush(watchers)).toEqual([]);

  const liked = (await like(liker, deal)).body.deal;
  await eventually(() => expect(dealsHeard(likers)).toEqual([liked]));
  await eventually(() =>
    expect(dealsHeard(watchers).at(-1)).toEqual({ ...liked, likedByMe: false }),
  );
});

test('past the limit, the deal that was watched first is dropped', async () => {
  const socket = await connect(await signUpShopper(server));
  const deal = await newDeal();
  const more = Array.from({ length: MAX_WATCHED_DEALS - 1 }, (_, index) => [`deal${index}`, '']);
  socket.emit('deals:watch', Object.fromEntries([[deal.id, ''], ...more]));
  await eventually(() => expect(dealsHeard(socket)).toHaveLength(1));
  const later = await newDeal();
  socket.emit('deals:watch', { [later.id]: '' });
  await eventually(() => expect(dealsHeard(socket)).toHaveLength(2));

  await reprice(server.db, deal, 1);
  await reprice(server.db, later, 2);
  await eventually(() =>
    expect(dealsHeard(socket).map(({ price }) => price)).toEqual([500, 500, 2]),
  );
});

test('an update of more deals than one announcement holds reaches the liker of each', async () => {
  const shopper = await signUpShopper(server);
  const business = await addBusiness(server.db);
  const deals = [];
  while (deals.length < 120) deals.push(await addDeal(server.db, business));
  await sql`insert into likes select id, ${shopper._id}, now() from deals
    where business_id = ${business.id}`.execute(server.db);
  const socket = await connect(shopper);
  await changeDeals(server.services.store, deals, { price: 9, pricePerParticipant: 9 });
  await eventually(() =>
    expect(dealsHeard(socket).filter(({ price }) => price === 9)).toHaveLength(120),
  );
  expect(socket.heard('notifications:changed')).toHaveLength(1);
});

test('a user is online until their last socket closes, on a lease that is renewed', async () => {
  const shopper = await signUpShopper(server);
  const msLeft = async () => {
    const query = server.db.selectFrom('users').select('onlineUntil').where('id', '=', shopper._id);
    return (await query.executeTakeFirst()).onlineUntil - server.services.store.clock();
  };
  const [first, second] = [await connect(shopper), await connect(shopper)];
  await eventually(async () => expect(await msLeft()).toBeGreaterThan(0));
  first.disconnect();
  await flush(second);
  expect(await msLeft()).toBeGreaterThan(0);

  server.advanceClock(2 * ONLINE_LEASE_MS);
  expect(await msLeft()).toBeLessThan(0);
  beat();
  await eventually(async () => expect(await msLeft()).toBeGreaterThan(0));
  second.disconnect();
  await eventually(async () => expect(await msLeft()).toBeLessThanOrEqual(0));
});

test.each([
  ['sign-out', (shopper) => shopper.call(endSession)],
  [
    'a password reset',
    async ({ email }) => {
      await server.call(requestPasswordReset, { body: { email } });
      const token = linkIn((await mailTo(server, email)).at(-1)).hash.slice(1);
      await server.call(resetPassword, { body: { token, password: 'long rains over Kericho' } });
    },
  ],
  ['account deletion', ({ _id }) => server.db.deleteFrom('users').where('id', '=', _id).execute()],
  [
    'expiry',
    async ({ uid }) => {
      const sessions = server.db.updateTable('authSessions').where('userId', '=', uid);
      await sessions.set({ expiresAt: new Date(0) }).execute();
      beat();
    },
  ],
])('%s ends that socket and no other', async (_, end) => {
  const [shopper, other] = [await signUpShopper(server), await signUpShopper(server)];
  const [socket, others] = [await connect(shopper), await connect(other)];
  await end(shopper);
  await eventually(() => expect(socket.connected).toBe(false));
  expect(await flush(others)).toEqual([]);
});
