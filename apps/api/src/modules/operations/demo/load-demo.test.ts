import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  CATEGORIES,
  categorySlug,
  getPartnerStats,
  getPartnerToday,
  isOpenAt,
  isValidAt,
  listAreas,
  listNearbyDeals,
  signInWithEmail,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { buildApp } from '../../../app/http/build-app';
import { BUNDLED_PREFIX } from '../../../platform/files/picture-urls';
import { ASSETS_DIR } from '../../../platform/package-root';
import { signInStaff } from '../../../testing/staff';
import { addBusiness } from '../../../testing/stock';
import { call, useTestServer } from '../../../testing/test-server';
import { DEMO_LOGIN, findDemoLogin } from '../../accounts';
import { smallPictureKey } from '../../catalogue/pictures/stored-pictures';
import { COVERS_PER_CATEGORY } from '../../catalogue/wire';
import { AREAS } from '../../geo';
import { loadDemo, shouldLoadDemo } from './load-demo';

const server = useTestServer({ DEMO: '1' });
const CITIES = ['Nairobi', 'Mombasa', 'Kisumu', 'Nakuru', 'Eldoret'];
const YEAR_MS = 365 * 86_400_000;

const rowsOf = (table) => server.db.selectFrom(table).selectAll().execute();
const signIn = (url = server.url) => call(url, signInWithEmail, { body: DEMO_LOGIN });
const withSettings = (changes) => ({
  ...server.services,
  settings: { ...server.services.settings, ...changes },
});

async function feedOf(city, token) {
  const { latitude, longitude } = AREAS.find(({ name }) => name === city);
  const deals = [];
  for (let page = 1, totalPages = 1; page <= totalPages; page++) {
    const request = { params: { distance: 6000, latitude, longitude }, query: { page } };
    const { body } = await server.call(listNearbyDeals, request, token);
    deals.push(...body.deals);
    totalPages = body.totalPages;
  }
  return deals;
}

describe('before it is loaded', () => {
  test('the demo is due only while it is on and Kenya is served', async () => {
    expect(await shouldLoadDemo(server.services)).toBe(true);
    expect(await shouldLoadDemo(withSettings({ demo: false }))).toBe(false);
    expect(await shouldLoadDemo(withSettings({ regions: ['UG'] }))).toBe(false);
  });

  test('a database with real stock gets no demo', async () => {
    await addBusiness(server.db);
    expect(await shouldLoadDemo(server.services)).toBe(false);
    await server.db.deleteFrom('businesses').execute();
  });

  test('a load that breaks off halfway is still due', async () => {
    await sql`alter table reviews add constraint fault check (false)`.execute(server.db);
    await expect(loadDemo(server.services)).rejects.toThrow('fault');
    await sql`alter table reviews drop constraint fault`.execute(server.db);

    expect(await rowsOf('deals')).toHaveLength(400);
    expect(await rowsOf('users')).toEqual([]);
    expect(await shouldLoadDemo(server.services)).toBe(true);
  });
});

describe('once it is loaded', () => {
  let report;
  let token;
  beforeAll(async () => {
    report = await loadDemo(server.services);
    token = (await signIn()).body.token;
  });

  test('the importer has no complaint, and nothing is there twice', async () => {
    expect(report).toMatchObject({ rejected: [], warnings: [] });
    for (const [table, count] of Object.entries({ businesses: 80, deals: 400, users: 40 })) {
      expect((await rowsOf(table)).map((row) => row.isDemo)).toEqual(Array(count).fill(true));
    }
  });

  test('every business has hours and reviews, and none has a phone number', async () => {
    const reviewed = (await rowsOf('reviews')).map((review) => review.businessId);
    for (const { id, serviceHours, whatsapp } of await rowsOf('businesses')) {
      expect(serviceHours.some((day) => !day.isClosed)).toBe(true);
      expect(reviewed).toContain(id);
      expect(whatsapp).toBe('');
    }
  });

  test.each(CITIES)('%s has every category, solo and group, and repeats no card', async (city) => {
    const deals = await feedOf(city, token);
    const distinct = (read) => new Set(deals.map(read));
    expect(deals.length).toBeGreaterThanOrEqual(city === 'Nairobi' ? 100 : 50);
    expect(distinct((deal) => deal.category)).toEqual(new Set(CATEGORIES));
    expect(distinct((deal) => deal.isgroupBuy)).toEqual(new Set([0, 1]));
    expect(distinct((deal) => deal.images.length)).toEqual(new Set([1, 2, 3, 4]));
    expect(distinct((deal) => deal.adTitle).size).toBe(deals.length);
    expect(distinct((deal) => deal.images[0].url).size).toBe(deals.length);
  });

  test('the demo account has favourites in Nairobi', async () => {
    expect(await findDemoLogin(server.services.store)).toEqual(DEMO_LOGIN);
    expect((await feedOf('Nairobi', token)).filter((deal) => deal.likedByMe)).toHaveLength(8);
  });

  test('one business has two weeks of figures, vouchers to expect, and a voice', async () => {
    const grill = (await rowsOf('businesses')).find(({ name }) => name === 'Makaa na Moshi Grill');
    const owner = await signInStaff(server, grill.id);
    const { totals, before, deals } = (await owner.call(getPartnerStats)).body;
    for (const { views, claimed, redeemed } of [totals, before.totals]) {
      expect(Math.min(views - claimed, redeemed)).toBeGreaterThan(5);
    }
    expect(deals).toHaveLength(5);
    expect((await owner.call(getPartnerToday)).body.outstanding.count).toBeGreaterThan(0);
    expect(await rowsOf('businessUpdates')).toMatchObject([{ businessId: grill.id }]);
    expect((await rowsOf('reviews')).filter(({ reply }) => reply)).toMatchObject([
      { businessId: grill.id, usedVoucher: true },
    ]);
    expect(grill.mpesa).toBeNull();
  });

  test("some deals have hours, which fall within their business's own", async () => {
    const businesses = await rowsOf('businesses');
    const limited = (await rowsOf('deals')).filter(({ valid }) => valid.length);
    expect(limited.length).toBeGreaterThan(5);
    for (const { ref, valid, businessId } of limited) {
      const { serviceHours } = businesses.find(({ id }) => id === businessId);
      const hours = Array.from({ length: 7 * 24 }, (_, hour) => new Date(hour * 3_600_000));
      const shut = hours.filter((at) => isValidAt(valid, at) && !isOpenAt(serviceHours, at));
      expect([ref, shut]).toEqual([ref, []]);
    }
  });

  test('every picture ships with the server, as does every cover', async () => {
    const covers = CATEGORIES.flatMap((category) =>
      Array.from(
        { length: COVERS_PER_CATEGORY },
        (_, index) => `${BUNDLED_PREFIX}covers/${categorySlug(category)}-${index + 1}.webp`,
      ),
    );
    const wide = [...covers, ...(await rowsOf('deals')).flatMap((deal) => deal.images)];
    const keys = [
      ...wide,
      ...wide.map(smallPictureKey),
      ...(await rowsOf('businesses')).map((business) => business.logo),
      ...(await rowsOf('users')).map((user) => user.photo),
    ];
    const isShipped = (key) =>
      key.endsWith('.webp') &&
      existsSync(join(ASSETS_DIR, key.replace(BUNDLED_PREFIX, 'pictures/')));
    expect(keys.filter((key) => !isShipped(key))).toEqual([]);
  });

  test('with the demo off, its deals are hidden and its account is shut', async () => {
    const store = { ...server.services.store, showDemo: false };
    const app = await buildApp({ ...withSettings({ demo: false }), store });
    const url = await app.listen({ port: 0, host: '127.0.0.1' });
    const hasDeals = async (at) =>
      (await call(at, listAreas)).body.areas.some((area) => area.hasDeals);
    try {
      expect([await hasDeals(server.url), await hasDeals(url)]).toEqual([true, false]);
      expect((await signIn(url)).status).toBe(401);
      expect(await findDemoLogin(store)).toBeNull();
    } finally {
      await app.close();
    }
  });

  test('ten years on, the feed is as full', async () => {
    const { length } = await feedOf('Nairobi', token);
    // Sessions are stamped by the real clock, so this one has to be made to last.
    const expiresAt = new Date(Date.now() + 11 * YEAR_MS);
    await server.db.updateTable('authSessions').set({ expiresAt }).execute();
    server.advanceClock(10 * YEAR_MS);
    await server.runDueJobs();
    expect(await feedOf('Nairobi', token)).toHaveLength(length);
  });

  test('a later start loads nothing, even after the demo was deleted', async () => {
    expect(await shouldLoadDemo(server.services)).toBe(false);
    await sql`truncate businesses, users, auth_users cascade`.execute(server.db);
    expect(await shouldLoadDemo(server.services)).toBe(false);
  });
});
