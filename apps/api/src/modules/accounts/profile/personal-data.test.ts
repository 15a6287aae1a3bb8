import {
  deleteAccount,
  editProfile,
  exportAccount,
  getAccount,
  sendContactMessage,
  setDealLiked,
  uploadPhoto,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import sharp from 'sharp';
import { allRows } from '../../../testing/all-rows';
import { history, send, textsOf } from '../../../testing/conversation-steps';
import { ask, drop, friendIdsOf } from '../../../testing/friend-steps';
import {
  addGroupDeal,
  claim,
  join,
  look,
  redeem,
  start,
  vouchersOf,
} from '../../../testing/group-steps';
import { addCompany, PRIVATE_WORDS } from '../../../testing/meeting-requests';
import { mailTo } from '../../../testing/outbox';
import { PASSWORD, signUpShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { membersOf, takeDealTurn } from '../../redemption/deal-turn';

const TEAM = 'team@example.com';
const server = useTestServer({ DEMO: '1', CONTACT_EMAIL: TEAM });
const create = { width: 8, height: 8, channels: 3, background: 'teal' };
const file = await sharp({ create }).png().toBuffer();

const upload = (shopper) =>
  shopper.call(uploadPhoto, { params: { uid: shopper.uid, filename: 'me.png' }, file });
const edit = ({ call, _id, username }, profileimage) =>
  call(editProfile, {
    params: { id: _id },
    body: { username, profession: 'Chef', about: 'Hello', profileimage },
  });
const mark = ({ _id }, flags) =>
  server.db.updateTable('users').set(flags).where('id', '=', _id).execute();

async function activeShopper(username) {
  const shopper = await signUpShopper(server, { isConfirmed: false, username });
  const deal = await addDeal(server.db, await addBusiness(server.db));
  await shopper.call(setDealLiked, {
    body: { isLike: true, dealId: deal.id, userId: shopper._id },
  });
  const message = { username, email: shopper.email.toUpperCase(), message: 'Karibu' };
  await server.call(sendContactMessage, { body: message });
  const photos = [(await upload(shopper)).body.url, (await upload(shopper)).body.url];
  await edit(shopper, photos[0]);
  return { ...shopper, deal, photos };
}

async function tablesThatName({ _id, uid, email, username }) {
  const trace = new RegExp([_id, uid, email, username].join('|'), 'i');
  return Object.entries(await allRows(server.db))
    .filter(([, rows]) => rows.some((row) => trace.test(row)))
    .map(([table]) => table);
}

test('every column that names a user has a foreign key that lets them be erased', async () => {
  const { rows } = await sql`
    select relname || '.' || attname as name, confdeltype::text as rule
    from pg_attribute join pg_class on pg_class.oid = attrelid
    left join pg_constraint on conrelid = attrelid and contype = 'f' and conkey = array[attnum]
    where relkind = 'r' and relnamespace = current_schema()::regnamespace
      and (attname like '%user_id' or confrelid = 'users'::regclass)`.execute(server.db);
  expect(rows.map(({ name }) => name)).toContain('likes.user_id');
  // Cascade, or set null.
  expect(rows.filter(({ rule }) => rule !== 'c' && rule !== 'n')).toEqual([]);
});

test("the export holds the caller's rows of every table, and no secret or stranger", async () => {
  const [shopper, other] = [await activeShopper('Nyambura'), await activeShopper('Odhiambo')];
  await sql`
    create table later (owner text collate "C" references users on delete cascade, secret text)
  `.execute(server.db);
  await sql`insert into later values (${shopper._id}, 's'), (${other._id}, 's')`.execute(server.db);

  const { body } = await shopper.call(exportAccount);
  expect(body.photo).toMatch(/^data:image\/webp;base64,UklG/);
  expect(body.records).toMatchObject({
    users: [{ email: shopper.email, about: 'Hello' }],
    likes: [{ dealId: shopper.deal.id }],
    deals: [{ id: shopper.deal.id, headline: shopper.deal.headline }],
    logins: [{ email: shopper.email }],
    sessions: [{ expiresAt: expect.any(String) }],
    contact_messages: [],
  });
  expect(body.records.later).toEqual([{ owner: shopper._id }]);
  expect(JSON.stringify(body.records)).not.toMatch(new RegExp(`token|password|${other._id}`, 'i'));
  const notExported = (await tablesThatName(shopper)).filter((table) => !body.records[table]);
  expect(notExported.sort()).toEqual(['auth_accounts', 'auth_sessions', 'auth_users']);

  await mark(shopper, { isVerified: true });
  const confirmed = await shopper.call(exportAccount);
  expect(confirmed.body.records.contact_messages).toMatchObject([{ message: 'Karibu' }]);
});

test('deletion needs the password, and then leaves no row, file or session', async () => {
  const [shopper, other] = [await activeShopper('Chepkemoi'), await activeShopper('Mwakasege')];
  const tables = await tablesThatName(shopper);
  for (const password of [undefined, 'not the password']) {
    const { status, body } = await shopper.call(deleteAccount, { body: { password } });
    expect([status, ...Object.keys(body.fields)]).toEqual([400, 'password']);
  }
  expect(await tablesThatName(shopper)).toEqual(tables);

  expect((await shopper.call(deleteAccount, { body: { password: PASSWORD } })).status).toBe(200);
  expect(await tablesThatName(shopper)).toEqual([]);
  expect(await tablesThatName(other)).toEqual(tables);
  const photos = await Promise.all([...shopper.photos, ...other.photos].map((url) => fetch(url)));
  expect(photos.map(({ status }) => status)).toEqual([404, 404, 200, 200]);
  const mails = await Promise.all([shopper, other].map(({ email }) => mailTo(server, email)));
  expect(mails.map(({ length }) => length)).toEqual([0, 1]);
  const teamMail = JSON.stringify(await mailTo(server, TEAM));
  expect([shopper, other].map(({ username }) => teamMail.includes(username))).toEqual([
    false,
    true,
  ]);
  expect((await shopper.call(getAccount, { params: { uid: shopper.uid } })).status).toBe(401);
});

test("deleting an unconfirmed account leaves the messages that its email's owner sent before", async () => {
  const email = 'earlier@example.com';
  await server.call(sendContactMessage, {
    body: { username: 'The owner', email, message: 'Help' },
  });
  server.advanceClock(1000);
  const squatter = await signUpShopper(server, { email, isConfirmed: false });
  await squatter.call(deleteAccount, { body: { password: PASSWORD } });
  expect(await tablesThatName({ ...squatter, username: email })).toEqual(['contact_messages']);
});

test("deletion leaves other people's groups and vouchers whole", async () => {
  const [leaver, other] = [await signUpShopper(server), await signUpShopper(server)];
  const groups = [];
  for (const participants of [2, 3]) {
    const { group } = await start(leaver, await addGroupDeal(server.db, { participants }));
    groups.push((await join(other, group)).group);
  }
  await leaver.call(deleteAccount, { body: { password: PASSWORD } });

  expect(await tablesThatName({ ...leaver, username: leaver.email })).toEqual([]);
  expect((await look(other, groups[0])).group.status).toBe('complete');
  expect((await look(other, groups[1])).group).toMatchObject({ status: 'open', seatsTaken: 1 });
  const [voucher] = await vouchersOf(other);
  expect((await redeem(other, voucher)).voucher.status).toBe('redeemed');
});

test("the export holds the caller's friends, plans and messages, and deletion takes them from everyone", async () => {
  const shopper = await signUpShopper(server, { username: 'Nyokabi' });
  const [asker, asked] = [await signUpShopper(server), await signUpShopper(server)];
  const { friend, pairId, group, values } = await addCompany(server, shopper);
  await ask(asker, shopper).then(() => drop(shopper, asker));
  await ask(shopper, asked);
  for (const id of [pairId, group.conversationId]) await send(shopper, id, 'Nyokabi here');

  const { records } = (await shopper.call(exportAccount)).body;
  expect(records).toMatchObject({
    friends: [{ targetUserId: friend._id }],
    declined_requests: [{ targetUserId: asker._id }],
    messages: [{ text: 'Nyokabi here' }, { text: 'Nyokabi here' }],
    group_members: [{ note: PRIVATE_WORDS, isNamed: true }],
    push_subscriptions: [{ host: 'push.invalid' }],
  });
  for (const key of [values.code, values.endpoint, values.auth])
    expect(JSON.stringify(records)).not.toContain(key);

  await shopper.call(deleteAccount, { body: { password: PASSWORD } });
  expect(await tablesThatName(shopper)).toEqual([]);
  expect([await friendIdsOf(friend), await friendIdsOf(asked, 'incoming')]).toEqual([[], []]);
  expect((await history(friend, pairId)).code).toBe('not-found');
  expect(await textsOf(friend, group.conversationId)).toEqual([PRIVATE_WORDS]);
  expect((await look(friend, group)).group).toMatchObject({
    note: '',
    members: [{ _id: friend._id }],
  });
});

if (process.env.TEST_POSTGRES_URL) {
  test('a deletion that meets the settling of its own voucher fails neither', async () => {
    const [shopper, deal] = [await signUpShopper(server), await addGroupDeal(server.db)];
    const { group } = await start(shopper, deal);
    const { voucher } = await claim(shopper, deal);
    await sql`update vouchers set ends_at = '2000-01-01' where id = ${voucher._id}`.execute(
      server.db,
    );
    const waiting = sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;

    let deletion;
    // The turn has locked the voucher, and asks for its holder once the deletion waits for that.
    await takeDealTurn(server.services.store, deal.id, async (store) => {
      deletion = shopper.call(deleteAccount, { body: { password: PASSWORD } });
      await eventually(async () => expect((await waiting.execute(server.db)).rows).toHaveLength(1));
      expect(await membersOf(store, group._id)).toHaveLength(1);
    });
    expect((await deletion).status).toBe(200);
  });
}

test("a demo account keeps its photo, cannot be deleted, and hides its visitors' sessions", async () => {
  const demo = await activeShopper('Demo shopper');
  await mark(demo, { isDemo: true });
  const refusals = [
    await upload(demo),
    await edit(demo, ''),
    await demo.call(deleteAccount, { body: { password: PASSWORD } }),
  ];
  expect(refusals.map(({ body }) => body.code)).toEqual(Array(3).fill('demo-account'));
  expect((await edit(demo, demo.photos[0])).status).toBe(200);
  expect((await demo.call(exportAccount)).body.records).not.toHaveProperty('sessions');
});
