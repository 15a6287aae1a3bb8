import {
  FALLBACK_COORDINATES as NAIROBI,
  limits,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  saveSearchAlert,
  setAlertSwitch,
} from '@synchronia/domain';
import { addShopper } from '../../../testing/shoppers';
import { addBusiness, publishDeal } from '../../../testing/stock';
import { useTestServer } from '../../../testing/test-server';
import { matchNewDeals } from '../../social';

const server = useTestServer();
const KISUMU = { latitude: -0.102, longitude: 34.762 };

const save = (shopper, keyword, filters = {}) =>
  shopper.call(saveSearchAlert, {
    body: { ...NAIROBI, distanceMetres: 25_000, keyword, ...filters },
  });
const alertsOf = async (shopper) => (await shopper.call(listAlerts, {})).body.areas;

async function watching(keyword, filters) {
  const shopper = await addShopper(server);
  expect((await save(shopper, keyword, filters)).status).toBe(200);
  return shopper;
}

async function post(place, ...deals) {
  const business = await addBusiness(server.db, place);
  for (const deal of deals) await publishDeal(server.services.store, business, deal);
}

async function toldOf(shopper) {
  await matchNewDeals(server.services);
  const digests = await server.db
    .selectFrom('notifications')
    .select('details')
    .where((row) => row.and({ userId: shopper._id, kind: 'new-deals' }))
    .execute();
  const ids = digests.flatMap(({ details }) => details.dealIds);
  const deals = await server.db.selectFrom('deals').select(['id', 'headline']).execute();
  return deals.flatMap(({ id, headline }) => (ids.includes(id) ? headline : [])).sort();
}

const priced = (headline, price, participants = 1) => ({
  ...{ headline, price },
  ...{ participants, pricePerParticipant: price },
});

test('words that no deal has yet find a later one nearby, in the singular too', async () => {
  const shopper = await watching('Trampolines near me');
  await post(NAIROBI, { headline: 'Trampoline hour' }, { headline: 'Chai' });
  await post(KISUMU, { headline: 'Trampolines by the lake' });
  expect(await toldOf(shopper)).toEqual(['Trampoline hour']);
});

test("a keyword's place, price and party size all hold", async () => {
  const shopper = await watching('sushi kisumu under 500 for 4');
  await post(NAIROBI, priced('Sushi far away', 400, 4));
  await post(
    KISUMU,
    ...[priced('Sushi boat', 500, 4), priced('Sushi roll', 300)],
    ...[priced('Sushi feast', 501, 4), priced('Sushi party', 400, 8)],
  );
  expect(await toldOf(shopper)).toEqual(['Sushi boat', 'Sushi roll']);
  expect(await alertsOf(shopper)).toMatchObject([{ areaName: 'Kisumu' }]);
});

test("free is not any price, and the screen's filters hold too", async () => {
  const shopper = await watching('free origami', { category: 'Wellness' });
  await post(
    NAIROBI,
    { ...priced('Origami hour', 0), category: 'Wellness' },
    { ...priced('Origami day', 1), category: 'Wellness' },
    { ...priced('Origami cake', 0), category: 'Treats' },
  );
  expect(await toldOf(shopper)).toEqual(['Origami hour']);
});

test('it is silent while its switch is off, and once it is removed', async () => {
  const [muted, left] = [await watching('falconry'), await watching('falconry')];
  await muted.call(setAlertSwitch, { body: { kind: 'saved-area', isOn: false } });
  await left.call(removeAlert, { params: { alertId: (await alertsOf(left))[0]._id } });
  await post(NAIROBI, { headline: 'Falconry' });
  expect([await toldOf(muted), await toldOf(left)]).toEqual([[], []]);
});

test('saving twice makes one, which shares the limit with saved areas', async () => {
  const shopper = await watching('ice  RINK');
  for (let metres = 1; metres < limits.alertsPerUser; metres++)
    await shopper.call(saveAreaAlert, { body: { ...KISUMU, distanceMetres: metres } });
  expect((await save(shopper, 'Ice rink')).status).toBe(200);
  expect((await save(shopper, 'luge')).body.code).toBe('too-many-alerts');
  expect((await alertsOf(shopper)).map(({ keyword }) => keyword).filter(Boolean)).toEqual([
    'ice rink',
  ]);
});

test("a query's operators are only text, and a keyword of nothing else is refused", async () => {
  const shopper = await watching("!zorbing' & (:* \\");
  await post(NAIROBI, { headline: 'Zorbing' }, { headline: 'Mandazi' });
  expect(await toldOf(shopper)).toEqual(['Zorbing']);
  expect(await save(shopper, '%!')).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining('a word or a number') },
  });
});
