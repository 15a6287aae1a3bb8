import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  FALLBACK_COORDINATES,
  getBusiness,
  listBusinessDeals,
  listExploreResults,
  listFavorites,
  listNearbyDeals,
} from '@synchronia/domain';
import { eventually, scratchFolder } from '@synchronia/testing';
import sharp from 'sharp';
import { runCommand } from '../../testing/in-process-command';
import { addShopper } from '../../testing/shoppers';
import { connectSocket } from '../../testing/sockets';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';

const server = useTestServer();
const cwd = scratchFolder();
const { latitude, longitude } = FALLBACK_COORDINATES;
let shopper, cafe, chai;

beforeAll(async () => void (shopper = await addShopper(server)));
beforeEach(async () => {
  await server.db.deleteFrom('businesses').execute();
  cafe = await addBusiness(server.db, { name: 'Kahawa', whatsapp: '+254712345678' });
  chai = await addDeal(server.db, cafe, { ref: 'C1' });
  const like = { dealId: chai.id, userId: shopper._id, likedAt: new Date() };
  await server.db.insertInto('likes').values(like).execute();
});

const run = (...args) => runCommand(server, cwd, ...args);
const listed = async (noun, ...args) => (await run(noun, 'list', ...args, '--json')).json;
const refusal = (cause) => ({ exitCode: 1, stderr: expect.stringContaining(cause) });
const answer = async (contract, request) => (await shopper.call(contract, request)).body;

async function whatShoppersSee() {
  const feed = await answer(listNearbyDeals, { params: { distance: 6000, latitude, longitude } });
  const search = await answer(listExploreResults, { query: { keyword: 'kahawa' } });
  const page = await answer(listBusinessDeals, { query: { bsnId: cafe.id } });
  const favourites = await answer(listFavorites, { params: { userId: shopper._id } });
  return {
    onOffer: [feed.deals.length, search.results.length, page.deals.length],
    businessesFound: search.businesses.length,
    favouriteHasEnded: favourites.results.map(({ hasEnded }) => hasEnded),
  };
}

/** Resolves to a function that waits until the shopper's open browser is sent such a deal. */
async function watchChai() {
  const socket = await connectSocket(server.url, { auth: { token: shopper.token } });
  return (deal) =>
    eventually(() => expect(socket.heard('deal:changed').at(-1)).toMatchObject({ deal }));
}

test.each([
  [['deals', 'end', 'C1'], 1],
  [['businesses', 'remove', ' KAHAWA'], 0],
])('after %j the deal is off offer, and in favourites as ended', async (args, businessesFound) => {
  const before = { onOffer: [1, 1, 1], businessesFound: 1, favouriteHasEnded: [false] };
  expect(await whatShoppersSee()).toEqual(before);
  const isSent = await watchChai();
  expect((await run(...args)).exitCode).toBe(0);
  const after = { onOffer: [0, 0, 0], businessesFound, favouriteHasEnded: [true] };
  expect(await whatShoppersSee()).toEqual(after);
  await isSent({ hasEnded: true });
});

test('no deal is ended when one of them is unknown, or a ref could mean two', async () => {
  await addDeal(server.db, await addBusiness(server.db, { name: 'Gym' }), { ref: 'C1' });
  expect(await run('deals', 'end', chai.id, 'nope')).toMatchObject(refusal('"nope"'));
  expect(await run('deals', 'end', 'C1')).toMatchObject(refusal('add --business'));
  expect(await listed('deals')).toHaveLength(2);

  await run('deals', 'end', 'C1', '--business', 'Gym');
  expect(await listed('deals')).toMatchObject([{ id: chai.id, status: 'live', likes: 1 }]);
  expect(await listed('deals', '--all', '--business', 'Gym')).toMatchObject([{ status: 'ended' }]);
});

test("a list says when it is cut short, and a stranger's text cannot steer the terminal", async () => {
  await addDeal(server.db, cafe, { headline: 'A\u001b[2J\nB', startsAt: new Date('2200-01-01') });
  const { stdout, stderr } = await run('deals', 'list', '--limit', '1');
  expect(stdout).toMatch(/^ID .*\n\w+ +upcoming .* A�\[2J B\n$/);
  expect(stderr).toContain('Raise --limit');
  expect(await listed('businesses', 'HAW')).toMatchObject([{ id: cafe.id, deals: 2 }]);
  expect(await listed('businesses', '%')).toEqual([]);
});

test('a name that two businesses have is refused, with their ids', async () => {
  const branch = await addBusiness(server.db, { name: 'Kahawa', latitude: -1.3 });
  expect(await run('businesses', 'remove', 'Kahawa')).toMatchObject(refusal(branch.id));
  const moved = await run('businesses', 'edit', branch.id, '--latitude', String(latitude));
  expect(moved).toMatchObject(refusal('within 50 m'));
  await run('businesses', 'remove', branch.id);
  expect(await listed('businesses')).toMatchObject([{ id: cafe.id }]);
});

test('an edit is read as a sheet would be, keeps the rest, and reaches deals and browsers', async () => {
  const create = { width: 9, height: 9, channels: 3, background: 'red' };
  await sharp({ create }).toFile(join(cwd, 'logo.png'));
  const isSent = await watchChai();
  await run(
    ...['businesses', 'edit', 'Kahawa', '--name', 'Kahawa  Tamu', '--whatsapp', '0722 000 111'],
    ...['--latitude', '-1.3', '--hours', 'Mo,Tu,We,Fr 08:00-17:00', '--logo', 'logo.png'],
  );
  const [edited] = await listed('businesses');
  expect(edited).toMatchObject({
    ...{ name: 'Kahawa Tamu', city: 'Nairobi', latitude: -1.3, longitude },
    ...{ whatsapp: '+254722000111', hours: 'Mo-We,Fr 08:00-17:00' },
  });
  expect(await server.services.files.get(edited.logo)).toBeDefined();
  await isSent({ title: 'Kahawa Tamu' });

  await run('businesses', 'edit', 'kahawa tamu', '--whatsapp', '', '--hours', '');
  expect(await listed('businesses')).toEqual([{ ...edited, whatsapp: '', hours: '' }]);
});

test.each([
  [['--whatsapp', '12'], 'whatsapp "12"'],
  [['--hours', 'when we like'], 'hours "when we like"'],
  [['--latitude', '36.8', '--longitude', '-1.3'], 'swapped'],
  [['--latitude', '', '--longitude', ''], 'needs its latitude'],
  [['--name', ' '], 'name is missing'],
  [['--logo', 'missing.png'], 'was not found'],
])('the edit %j is refused whole', async (flags, cause) => {
  const before = await listed('businesses');
  const result = await run('businesses', 'edit', 'Kahawa', '--city', 'Thika', ...flags);
  expect(result).toMatchObject(refusal(cause));
  expect(await listed('businesses')).toEqual(before);
});

test("a removed business's page still opens, and a later sheet does not bring it back", async () => {
  writeFileSync(join(cwd, 'old.csv'), (await run('export')).stdout);
  await run('businesses', 'remove', cafe.id);
  expect((await shopper.call(getBusiness, { params: { id: cafe.id } })).status).toBe(200);
  expect(await run('businesses', 'remove', cafe.id)).toMatchObject(refusal('No business'));

  expect((await run('import', 'old.csv', '--json')).json.businesses.created).toBe(0);
  expect((await whatShoppersSee()).favouriteHasEnded).toEqual([true]);
});
