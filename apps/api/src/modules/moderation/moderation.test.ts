import {
  deleteAccount,
  deleteOwnReview,
  editPartnerDeal,
  FALLBACK_COORDINATES,
  getAccount,
  getDeal,
  getOwnReview,
  getPerson,
  getReviewStats,
  getShowcaseDeal,
  listBusinessDeals,
  listExploreResults,
  listFavorites,
  listNearbyDeals,
  listReviews,
  postPartnerDeal,
  saveOwnReview,
  sendReport,
  setDealLiked,
  signInWithEmail,
} from '@synchronia/domain';
import { eventually } from '@synchronia/testing';
import { sql } from 'kysely';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addGroupDeal, join as joinGroup, look, start } from '../../testing/group-steps';
import { runCommand } from '../../testing/in-process-command';
import { addPartner } from '../../testing/partners';
import { addShopper, PASSWORD } from '../../testing/shoppers';
import { answersWith, EVERY_PLACE, sightings } from '../../testing/sightings';
import { connectSocket } from '../../testing/sockets';
import { addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
let business;
let reader;
let writer;
let reviewId;
let count = 0;

const run = (...args) => runCommand(server, server.env.DATA_DIR, ...args);
const report = (kind, targetId, details = '') =>
  reader.call(sendReport, { body: { kind, targetId, reason: 'scam', details } });
const reported = async (...flags) =>
  (await run('reports', 'list', '--json', ...flags)).json.filter(
    ({ reporterId }) => reporterId === reader._id,
  );
const write = async (review) =>
  (
    await writer.call(saveOwnReview, {
      params: { bsnId: business.id },
      body: { rating: 1, review },
    })
  ).body.review._id;
const read = async (contract) =>
  (await reader.call(contract, { params: { id: business.id } })).body;

beforeEach(async () => {
  business = await addPartner(server, { name: `Duka${++count}` });
  reader = await addShopper(server);
  writer = await addShopper(server, { username: 'Kiprop', ...FALLBACK_COORDINATES });
  reviewId = await write('Call me\nreporter: nobody');
});

test('reports list what they are about, as harmless text, until dismissed', async () => {
  const deal = await addDeal(server.db, business, { description: 'With mandazi' });
  await report('user', writer._id);
  await report('deal', deal.id);
  server.advanceClock(1000);
  await report('review', reviewId, '\u001b[2Jrude');

  const reports = await reported();
  expect(reports.map(({ kind, targetId, userId }) => [kind, targetId, userId]).sort()).toEqual([
    ['deal', deal.id, null],
    ['review', reviewId, writer._id],
    ['user', writer._id, writer._id],
  ]);
  const { stdout } = await run('reports');
  expect(stdout).toContain('content:  Call me\n    | reporter: nobody\n');
  expect(stdout).toContain('details:  �[2Jrude');
  expect(stdout).toContain('Chai for two\n    | With mandazi');

  await run('reports', 'dismiss', reports[0].id);
  expect([(await reported()).length, (await reported('--all')).length]).toEqual([2, 3]);
  await report('review', reviewId);
  expect(await reported()).toHaveLength(3);
});

test('a report keeps the reported words through an edit and a deletion', async () => {
  const content = 'Call me\nreporter: nobody';
  await report('review', reviewId);
  await report('user', writer._id);
  await write('Send KSH 500');
  await report('review', reviewId);
  await write('Lovely place');
  const { stdout } = await run('reports');
  expect(stdout).toContain('then:     Send KSH 500\n    now:      Lovely place\n');

  await writer.call(deleteAccount, { body: { password: PASSWORD } });
  const kept = {
    userId: writer._id,
    username: 'Kiprop',
    contentNow: null,
    keptUntil: expect.any(String),
  };
  expect((await reported()).sort((a, b) => a.kind.localeCompare(b.kind))).toMatchObject([
    { ...kept, content, laterContent: ['Send KSH 500'], business: business.name },
    { ...kept, content: 'Recently Joined\nHey there am on Synchronia' },
  ]);
  expect((await run('reports')).stdout).toContain('deleted:  this report is kept until');
});

test('a closed report gives up its copy of edited words after 90 days, and an open one does not', async () => {
  await report('review', reviewId);
  await run('reports', 'dismiss', (await reported())[0].id);
  await write('Second');
  await report('review', reviewId);
  await write('Third');
  server.advanceClock(91 * 86_400_000);
  await server.runDueJobs();
  server.advanceClock(-91 * 86_400_000);
  expect((await reported('--all')).map(({ content }) => content)).toEqual(['Second', 'Third']);
});

test('a hidden review leaves the list and the stats, even when written anew', async () => {
  const shown = async () => [
    (await read(listReviews)).reviews.length,
    (await read(getReviewStats)).reviewsCount,
  ];
  const params = { bsnId: business.id };
  await report('review', reviewId);
  await run('hide', 'review', reviewId);
  expect(await shown()).toEqual([0, 0]);
  expect(await reported()).toEqual([]);
  expect((await writer.call(getOwnReview, { params })).body.isHidden).toBe(true);

  await writer.call(deleteOwnReview, { params });
  const id = await write('Again');
  expect(await shown()).toEqual([0, 0]);
  expect((await run('hidden', '--json')).json).toMatchObject([{ id, content: 'Again' }]);
  await run('unhide', 'review', id);
  expect(await shown()).toEqual([1, 1]);
});

test('a hidden deal is nowhere, whatever a sheet or its partner says, until unhidden', async () => {
  const body = { deal: 'Miracle cure', category: 'Treats', price: 500 };
  const { id } = (await business.call(postPartnerDeal, { body })).body.deal;
  const userId = reader._id;
  await reader.call(setDealLiked, { body: { dealId: id, userId, isLike: true } });
  const places = () =>
    answersWith(id, {
      feed: reader.call(listNearbyDeals, { params: { distance: 6000, ...FALLBACK_COORDINATES } }),
      search: reader.call(listExploreResults, { query: { keyword: 'miracle' } }),
      business: reader.call(listBusinessDeals, { query: { bsnId: business.id } }),
      favorites: reader.call(listFavorites, { params: { userId } }),
      showcase: server.call(getShowcaseDeal),
      detail: reader.call(getDeal, { params: { id } }),
    });
  expect(await places()).toHaveLength(6);
  await run('hide', 'deal', id);
  expect(await places()).toEqual([]);

  const sheet = `business,deal,category,price\n${business.name},Miracle cure,Treats,400\n`;
  await writeFile(join(server.env.DATA_DIR, 'again.csv'), sheet);
  expect((await run('import', 'again.csv', '--json')).json.deals.updated).toBe(1);
  const edited = await business.call(editPartnerDeal, { params: { id }, body: { price: 300 } });
  expect(edited.body.deal).toMatchObject({ price: 300, status: 'hidden' });
  await run('deals', 'end', id);
  expect((await business.call(postPartnerDeal, { body })).body.deal.id).toBe(id);
  expect(await places()).toEqual([]);
  expect((await run('deals', 'list', '--business', business.id, '--json')).json).toMatchObject([
    { status: 'hidden' },
  ]);

  await run('unhide', 'deal', id);
  expect(await places()).toHaveLength(6);
});

test('hiding a deal that fails halfway changes nothing', async () => {
  const deal = await addGroupDeal(server.db);
  const { group } = await start(writer, deal);
  await report('deal', deal.id);
  await sql`create function refuse() returns trigger language plpgsql
    as 'begin raise disk_full; end';
    create trigger refuse before update on reports execute function refuse()`.execute(server.db);
  const { exitCode } = await run('hide', 'deal', deal.id);
  await sql`drop function refuse cascade`.execute(server.db);

  expect(exitCode).toBe(1);
  expect((await reader.call(getDeal, { params: { id: deal.id } })).status).toBe(200);
  expect(await look(writer, group)).toMatchObject({ group: { status: 'open' } });
});

test('a disabled user is shut out and unseen at once, and back once enabled', async () => {
  const signIn = (password = PASSWORD) =>
    server.call(signInWithEmail, { body: { email: writer.email, password } });
  const oldSession = async () =>
    (await writer.call(getAccount, { params: { uid: writer.uid } })).status;
  const socket = await connectSocket(server.url, { auth: { token: writer.token } });
  await report('user', writer._id);

  await run('users', 'disable', writer.email.toUpperCase());
  expect(await oldSession()).toBe(401);
  await eventually(() => expect(socket.connected).toBe(false));
  expect((await signIn()).body).toEqual({ code: 'user-disabled', message: 'disabled user' });
  expect((await signIn('not the password')).body.code).toBe('invalid-credential');
  expect(await sightings(reader, writer, business)).toEqual([]);
  expect((await read(getReviewStats)).reviewsCount).toBe(0);
  expect(await reported()).toEqual([]);
  expect((await run('users', 'list', 'kip', '--disabled', '--json')).json).toMatchObject([
    { id: writer._id },
  ]);

  await run('users', 'enable', writer._id);
  expect([await oldSession(), (await signIn()).status]).toEqual([401, 200]);
  expect(await sightings(reader, writer, business)).toEqual(EVERY_PLACE);
});

test('disabling frees the seats in open groups, and leaves a complete group whole', async () => {
  const groupOf = async (participants) =>
    (await start(writer, await addGroupDeal(server.db, { participants }))).group;
  const [alone, shared, full] = [await groupOf(3), await groupOf(3), await groupOf(2)];
  for (const group of [shared, full]) await joinGroup(reader, group);

  await run('users', 'disable', writer._id);
  expect(
    await Promise.all([alone, shared, full].map((group) => look(reader, group))),
  ).toMatchObject([
    { group: { status: 'cancelled' } },
    { group: { status: 'open', seatsTaken: 1 } },
    { group: { status: 'complete', seatsTaken: 2 } },
  ]);
});

test('verifying gives the badge, and can be undone', async () => {
  for (const [command, isVerified] of Object.entries({ verify: true, unverify: false })) {
    expect((await run('users', command, writer._id, '--json')).json).toMatchObject({ isVerified });
    const { body } = await reader.call(getPerson, { params: { id: writer._id } });
    expect(body.user.isVerified).toBe(isVerified);
  }
});

test('a command that names nothing fails, and says so', async () => {
  for (const command of ['reports dismiss', 'hide deal', 'unhide review', 'users disable']) {
    expect(await run(...command.split(' '), 'x')).toMatchObject({
      exitCode: 1,
      stdout: '',
      stderr: expect.stringMatching(/^No \w+ has the id (or email )?x\.\n$/),
    });
  }
});
