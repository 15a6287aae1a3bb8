import {
  getMarketWeek,
  listExploreResults,
  nairobiDay,
  startOfNairobiDay,
} from '@synchronia/domain';
import { claim, redeem } from '../../../testing/group-steps';
import { addShopper } from '../../../testing/shoppers';
import { signInOperator } from '../../../testing/staff';
import { addBusiness, addDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';

const DAY_MS = 86_400_000;
const KISUMU = { latitude: -0.1022, longitude: 34.7617 };
const server = useTestServer();
const week = async () => (await (await signInOperator(server)).call(getMarketWeek)).body;

test("the week counts by Nairobi's days, and names the areas that have shoppers and no deals", async () => {
  const business = await addBusiness(server.db);
  const deal = await addDeal(server.db, business);
  await addDeal(server.db, business, { headline: 'Over', endedAt: new Date() });
  const shoppers = [
    await addShopper(server, { latitude: business.latitude, longitude: business.longitude }),
    await addShopper(server, KISUMU),
    await addShopper(server, KISUMU),
    await addShopper(server, KISUMU),
  ];
  await claim(shoppers[1], deal);
  await redeem(shoppers[0], (await claim(shoppers[0], deal)).voucher);
  const start = startOfNairobiDay(nairobiDay(new Date(Date.now() - 6 * DAY_MS)));
  const backdate = ({ _id }, values) =>
    server.db.updateTable('users').set(values).where('id', '=', _id).execute();
  await backdate(shoppers[2], { createdAt: start });
  await backdate(shoppers[3], {
    createdAt: new Date(+start - 1),
    lastActiveAt: new Date(+start - 1),
  });

  const figures = await week();

  expect(figures).toMatchObject({
    totals: { signUps: 3, claims: 2, redemptions: 1 },
    weekBefore: { signUps: 1, claims: 0, redemptions: 0 },
    liveDeals: 1,
    unservedAreas: [{ name: 'Kisumu', county: 'Kisumu', shoppers: 2 }],
  });
  expect(figures.days.map(({ signUps }) => signUps)).toEqual([1, 0, 0, 0, 0, 0, 2]);
});

test('searches that found nothing are counted with no user, and kept for 30 days', async () => {
  const shopper = await addShopper(server);
  await addDeal(server.db, await addBusiness(server.db), { headline: 'Pilau' });
  const search = (keyword, more) =>
    shopper.call(listExploreResults, { query: { keyword, ...more } });
  for (const keyword of ['sush', 'Sushi', 'sushi ', 'pilau', 'x@example.com', '0799 123 456'])
    await search(keyword);
  await search('sushi', { page: 2 });
  await search('pilau', KISUMU);

  expect((await week()).emptySearches).toEqual([
    { keyword: 'sushi', area: '', count: 2 },
    { keyword: 'pilau', area: 'Kisumu', count: 1 },
  ]);
  const stored = () => server.db.selectFrom('emptySearches').selectAll().execute();
  expect(Object.keys((await stored())[0])).toEqual(['day', 'keyword', 'area', 'count']);

  server.advanceClock(31 * DAY_MS);
  await server.runDueJobs();
  expect(await stored()).toEqual([]);
});
