import { listNearbyDeals } from '@synchronia/domain';
import { OPERATOR } from '../../../platform/actor';
import { addCrowd } from '../../../testing/crowd';
import { cancel, claim, HOUR_MS, start } from '../../../testing/group-steps';
import { addBusiness, addDeal, changeDeals, importSheetRows } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { pauseDeal, resumeDeal } from '../../catalogue/pauses';

const server = useTestServer();
let shopper;
beforeAll(async () => void ([shopper] = await addCrowd(server, 1)));

/** All of it by its cursors, in the order in which it shows. */
async function feedAt(position, sort = undefined) {
  const deals = [];
  let after;
  do {
    const request = { params: { distance: 3000, ...position }, query: { after, sort } };
    const { body } = await shopper.call(listNearbyDeals, request);
    deals.push(...(sort ? body.deals : body.deals.reverse()));
    after = body.next;
  } while (after);
  return deals;
}

const importAt = ({ latitude, longitude }, rows) =>
  importSheetRows(
    server.services,
    rows.map(([business, category, usualPrice], at) => ({
      row: at + 2,
      cells: {
        ...{ business, category, deal: `Deal ${at}`, price: '400', regular_price: usualPrice },
        ...{ latitude: String(latitude), longitude: String(longitude) },
      },
    })),
  );

/** As the import left it, and again once the schedule has run. */
async function expectOfFeed(position, check) {
  check(await feedAt(position));
  await server.runJob('refresh-scores');
  check(await feedAt(position));
}

const kindsOf = (deals, field) => new Set(deals.map((deal) => deal[field])).size;

test('a business with twenty top deals takes turns with its neighbours', async () => {
  const kisumu = { latitude: -0.1, longitude: 34.75 };
  await importAt(kisumu, [
    ...Array(20).fill(['Samaki Tele', 'Fine Dining', '1000']),
    ['Mama Oliech', 'Fine Dining', '450'],
    ['Ziwa Spa', 'Wellness', '400'],
    ['Ziwa Spa', 'Wellness', '400'],
    ['Dunga Boats', 'Outdoor', '500'],
  ]);
  await expectOfFeed(kisumu, (deals) => {
    expect(kindsOf(deals, '_id')).toBe(24);
    expect(deals[0].title).toBe('Samaki Tele');
    expect(kindsOf(deals.slice(0, 4), 'title')).toBe(4);
  });
});

test('a street of restaurants leaves room for the other categories', async () => {
  const nakuru = { latitude: -0.3, longitude: 36.07 };
  await importAt(nakuru, [
    ...Array.from({ length: 22 }, (_, at) => [`Hoteli ${at}`, 'Fine Dining', '800']),
    ['Menengai Hikes', 'Outdoor', '400'],
    ['Flamingo Gym', 'Fitness', '400'],
  ]);
  await expectOfFeed(nakuru, (deals) => expect(kindsOf(deals.slice(0, 3), 'category')).toBe(3));
});

test('a deal goes last in the whole feed as it sells out, and straight back', async () => {
  const eldoret = { latitude: 0.51, longitude: 35.27 };
  const business = await addBusiness(server.db, eldoret);
  for (let score = 0; score < 25; score++) await addDeal(server.db, business, { score });
  const fields = { score: 900, stock: 1, price: 100, participants: 2, pricePerParticipant: 50 };
  const deal = await addDeal(server.db, business, fields);
  const placeIn = async (sort) =>
    (await feedAt(eldoret, sort)).findIndex(({ _id }) => _id === deal.id);
  const { store } = server.services;
  const places = [];
  for (const step of [
    () => pauseDeal(store, OPERATOR, deal.id),
    () => resumeDeal(store, OPERATOR, deal.id),
    () => claim(shopper, deal),
    async () => cancel(shopper, (await claim(shopper, deal)).voucher),
    () => changeDeals(store, [deal], { stock: 0 }),
  ]) {
    await step();
    places.push(await placeIn());
  }
  expect(places).toEqual([25, 0, 25, 0, 25]);

  // A private plan holds all of the stock, until its hold runs out.
  await changeDeals(store, [deal], { stock: 2 });
  const meetAt = new Date(Math.ceil(Date.now() / HOUR_MS + 100) * HOUR_MS).toISOString();
  await start(shopper, deal, { audience: 'link', meetAt });
  expect(await placeIn()).toBe(25);
  server.advanceClock(72 * HOUR_MS);
  await server.runJob('settle-groups');
  expect(await placeIn()).toBe(0);

  // As on an upgrade, which finds deals that sold out before any was moved.
  await server.db.updateTable('deals').set({ stock: 0 }).where('id', '=', deal.id).execute();
  await server.runJob('refresh-scores');
  expect([await placeIn(), await placeIn('lowest')]).toEqual([25, 0]);
});
