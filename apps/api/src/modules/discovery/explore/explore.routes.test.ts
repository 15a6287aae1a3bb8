import { listExploreResults } from '@synchronia/domain';
import { sql } from 'kysely';
import { allRows } from '../../../testing/all-rows';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const DAY_MS = 86_400_000;
const MARKUP = '<img src=x onerror=alert(1)>';
let shopper;
let shop;

const addUser = (username, fields = {}) =>
  server.db
    .insertInto('users')
    .values({
      ...{ uid: username, username, email: 'postbox@example.com', profession: '', about: '' },
      ...{ city: '', latitude: -1.3, longitude: 36.8, lastActiveAt: new Date(), ...fields },
    })
    .returningAll()
    .executeTakeFirstOrThrow();

const change = (table, { id }, fields) =>
  server.db.updateTable(table).set(fields).where('id', '=', id).execute();

const explore = async (query) => (await shopper.call(listExploreResults, { query })).body;

async function find(keyword) {
  const { results, businesses } = await explore({ keyword });
  return [...businesses, ...results].map((found) => found.username ?? found.adTitle ?? found.name);
}

beforeAll(async () => {
  shopper = await addShopper(server, { username: 'Caller' });
  shop = await addBusiness(server.db);
  const grill = await addBusiness(server.db, { name: "Mama Njeri's Grill", city: 'Kisumu' });
  await addDeal(server.db, grill, { headline: 'Nyama choma platter', description: 'With ugali.' });
  await addDeal(server.db, shop, { headline: 'Deep massage', category: 'Wellness' });
  await addDeal(server.db, shop, { headline: 'CRÈME brûlée' });
  await addDeal(server.db, shop, { headline: 'Sunrise yoga', description: 'x'.repeat(10_000) });
  await addUser('Zoë Achieng', { profession: 'Architect' });
  for (const username of [MARKUP, 'a/b', 'Simba🦁', 'Ольга', "Ng'ang'a"]) await addUser(username);
});

test.each([
  ['MASSAGE', ['Deep massage']],
  ['creme BRULEE', ['CRÈME brûlée']],
  ['mássage', ['Deep massage']],
  ['mas', ['Deep massage']],
  ['platter nyama ch', ['Nyama choma platter']],
  ['masage', ['Deep massage']],
  ['masag', ['Deep massage']],
  ['massages', ['Deep massage']],
  ['yoag', ['Sunrise yoga']],
  ['nyama chomma', ['Nyama choma platter']],
  ['wellness', ['Deep massage']],
  ['ugali in Kisumu', ['Nyama choma platter']],
  ['njeris', ["Mama Njeri's Grill", 'Nyama choma platter']],
  ['zoe', ['Zoë Achieng']],
  ['acheing', ['Zoë Achieng']],
  ['arkitect', ['Zoë Achieng']],
  ['ольга', ['Ольга']],
  ['Ng’ang’a', ["Ng'ang'a"]],
  ['x'.repeat(200), ['Sunrise yoga']],
  [MARKUP, [MARKUP]],
  ['a/b', ['a/b']],
  ['🦁', ['Simba🦁']],
  ['!massage:* &', ['Deep massage']],
  ['massage | ugali', ['Deep massage', 'Nyama choma platter']],
  ['postbox@example.com', []],
  ['caller', []],
  ...['%', '_', "'", '\\', '&|!:*', '^', '🎉'].map((keyword) => [keyword, []]),
])('%j finds %j', async (keyword, expected) => {
  expect(await find(keyword)).toEqual(expected);
});

test('a headline outranks a business, a longer word and a description, whatever the score', async () => {
  const club = await addBusiness(server.db, { name: 'Surf Club' });
  await addDeal(server.db, shop, { headline: 'Beach day', description: 'Surf too.', score: 9 });
  await addDeal(server.db, shop, { headline: 'Surfboard hire', score: 8 });
  await addDeal(server.db, club, { headline: 'Cold drinks', score: 7 });
  await addDeal(server.db, shop, { headline: 'Surf camp', score: 1 });
  await addDeal(server.db, shop, { headline: 'Surf lesson', score: 2 });
  expect(await find('surf')).toEqual([
    ...['Surf Club', 'Surf lesson', 'Surf camp'],
    ...['Cold drinks', 'Surfboard hire', 'Beach day'],
  ]);
});

test('a word that is found as typed is not corrected', async () => {
  await addDeal(server.db, shop, { headline: 'Wine' });
  await addDeal(server.db, shop, { headline: 'Dine' });
  expect(await find('wine')).toEqual(['Wine']);
});

test('what is ended, not started, hidden or of the hidden demo never shows', async () => {
  const headline = 'Kayak trip';
  const [past, future] = [-DAY_MS, DAY_MS].map((ms) => new Date(Date.now() + ms));
  for (const dates of [{ endsAt: past }, { endedAt: past }, { startsAt: future }]) {
    await addDeal(server.db, shop, { headline, score: 99, ...dates });
  }
  const demoShop = await addBusiness(server.db, { name: 'Kayak Hut', isDemo: true });
  await addDeal(server.db, demoShop, { headline, score: 99 });
  await addUser('Kayak Demo', { isDemo: true });
  await addUser('Kayak Hidden', { isHidden: true });

  expect([await find('kayak'), await find('kayack')]).toEqual([[], []]);
  expect((await find('')).filter((name) => /Kayak|Caller/.test(name))).toEqual([]);
});

test('a rename is searchable at once, typos included, and the old name is not', async () => {
  const business = await addBusiness(server.db, { name: 'Baobab' });
  const deal = await addDeal(server.db, business, { headline: 'Pilau' });
  const user = await addUser('Kipchoge');
  await change('businesses', business, { name: 'Jacaranda' });
  await change('deals', deal, { headline: 'Biryani' });
  await change('users', user, { username: 'Rudisha' });

  expect(await find('jakaranda')).toEqual(['Jacaranda', 'Biryani']);
  expect(await find('biriani')).toEqual(['Biryani']);
  expect(await find('rudisa')).toEqual(['Rudisha']);
  for (const old of ['baobab', 'pilau', 'kipchoge']) expect(await find(old)).toEqual([]);
});

test('no other table keeps the name of a user who hid or left', async () => {
  const tablesWith = async (word) =>
    Object.entries(await allRows(server.db)).flatMap(([table, rows]) =>
      rows.join().toLowerCase().includes(word) ? table : [],
    );
  const user = await addUser('Wambugu');
  await change('users', user, { isHidden: true });
  expect(await tablesWith('wambugu')).toEqual(['users']);
  await change('users', user, { isHidden: false });
  expect(await find('wambogu')).toEqual(['Wambugu']);
  await server.db.deleteFrom('users').where('id', '=', user.id).execute();
  expect(await tablesWith('wambugu')).toEqual([]);
});

test('with no keyword people and deals take turns, and nobody is located or addressed', async () => {
  const { results, businesses } = await explore({});
  const kinds = results.slice(0, 5).map((result) => ('username' in result ? 'user' : 'deal'));
  expect(kinds).toEqual(['user', 'deal', 'deal', 'deal', 'user']);
  expect(businesses).toEqual([]);
  expect(JSON.stringify(results.filter((result) => result.username))).not.toMatch(/postbox|36\.8/);
});

test('pages of equally good matches neither repeat nor skip one', async () => {
  const ids = [];
  for (let n = 0; n < 15; n++) {
    ids.push((await addDeal(server.db, shop, { headline: 'Safari' })).id);
    ids.push((await addDeal(server.db, shop, { description: 'Safari' })).id);
    ids.push((await addUser(`Guide ${n}`, { profession: 'Safari guide' })).id);
  }
  const pages = await Promise.all([1, 2, 3, 4].map((page) => explore({ keyword: 'safari', page })));
  expect(pages.map(({ results }) => results.length)).toEqual([20, 20, 5, 0]);
  expect(pages.map(({ totalPages }) => totalPages)).toEqual([3, 3, 3, 3]);
  expect(pages.flatMap(({ results }) => results.map(({ _id }) => _id)).sort()).toEqual(ids.sort());
});

test('of more than a thousand matches the best come first, and the count stops early', async () => {
  await sql`
    insert into deals (business_id, latitude, longitude, headline, headline_key, category,
      price, participants, price_per_participant, score)
    select id, latitude, longitude, 'Matatu ' || n, n, 'Treats', 1, 1, 1, n
    from businesses, generate_series(1, 1100) n where id = ${shop.id}`.execute(server.db);
  const { results, totalPages } = await explore({ keyword: 'matatu', page: 2 });
  expect([results[0].adTitle, totalPages]).toEqual(['Matatu 1080', 26]);
});
