import { FALLBACK_COORDINATES, nairobiDay, setDealLiked, WEEKDAYS } from '@synchronia/domain';
import { HOUR_MS, start } from '../../../apps/api/src/testing/group-steps';
import { addShopper } from '../../../apps/api/src/testing/shoppers';
import { addBusiness, addDeal } from '../../../apps/api/src/testing/stock';
import { useTestServer } from '../../../apps/api/src/testing/test-server';

const pictures = (...numbers) =>
  JSON.stringify(numbers.map((number) => `bundled/covers/treats-${number}.webp`));

export const APP_STORE = 'https://store.invalid/synchronia';

/** A server with this build of the web app, for the tests of a file. Both parts fill in before them. */
export function useScene(webBuildDir = process.env.TEST_WEB_BUILD) {
  const server = useTestServer({ RATE_LIMIT: 'off', LINK_APP_STORE: APP_STORE }, { webBuildDir });
  const scene = {};
  beforeAll(async () => void Object.assign(scene, await setScene(server)));
  return { server, scene };
}

/** A business with two pages of deals, the best of which has a like, a review and an open plan. */
async function setScene(server) {
  const { db } = server;
  const saturdays = [{ day: 'Saturday', isClosed: false, startTime: '09:00', endTime: '17:00' }];
  const everyDay = WEEKDAYS.map((day) => ({ ...saturdays[0], day, endTime: '22:00' }));
  const business = await addBusiness(db, {
    address: '12 Moi Avenue',
    serviceHours: JSON.stringify(saturdays),
  });
  const deal = await addDeal(db, business, {
    ...{ headline: 'Boat ride', description: 'An hour among the hippos', score: 100 },
    ...{ price: 1500, participants: 3, pricePerParticipant: 900, images: pictures(1, 2) },
    ...{ conditions: 'Life jackets are worn', valid: JSON.stringify(everyDay) },
    endsAt: new Date('2999-09-15'),
  });
  for (let count = 1; count <= 24; count++) {
    const category = count % 2 ? 'Treats' : 'Fitness';
    await addDeal(db, business, { headline: `Chai ${count}`, category, score: 50 - count });
  }
  const shopper = await addShopper(server, { username: 'Zawadi Otieno', ...FALLBACK_COORDINATES });
  await shopper.call(setDealLiked, {
    body: { isLike: true, dealId: deal.id, userId: shopper._id },
  });
  const review = { businessId: business.id, userId: shopper._id, rating: 5, text: 'Calm water' };
  await db.insertInto('reviews').values(review).execute();
  const meetAt = `${nairobiDay(new Date(Date.now() + 48 * HOUR_MS))}T19:00`;
  const { group } = await start(shopper, deal, { meetAt, note: 'I wear a red cap', named: true });

  const publicPaths = [
    '/',
    '/deals/nairobi',
    '/deals/nairobi/treats?sort=lowest&maxPrice=x',
    '/deals/nairobi?page=2',
    '/deals/nairobi?keyword=boat',
    `/d/${deal.id}`,
    `/b/${business.id}`,
    `/b/${business.id}?tab=reviews&category=Fitness`,
    `/invite/${group._id}`,
  ];
  return { business, deal, shopper, group, publicPaths };
}

/** As the app leaves them: a session, and where it is browsing. */
export const cookiesOf = ({ token }, place = [null, null, false]) => ({
  synchronia_session: token,
  synchronia_place: encodeURIComponent(JSON.stringify(place)),
});
