import { nairobiDay, startOfNairobiDay } from '@synchronia/domain';
import type { Staff } from '../../../platform/actor';
import type { Services } from '../../../platform/services';
import { DEMO_LOGIN } from '../../accounts';
import { addDemoVouchers } from '../../redemption';
import { addViews, findOwnReviews, postUpdate, setReply } from '../../social';
import { chance, type DemoDeal, type DemoUser } from './demo-activity';

const BUSINESS = 'Makaa na Moshi Grill';
const DAYS = 14;
const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
const SHARE_WHO_LOOK = 0.28;
const SHARE_WHO_CLAIM = 0.3;
const SHARE_WHO_COME = 0.8;

const UPDATE =
  'The garden has a new roof, so rain no longer stops the grill. Come before seven for a table by the fire.';
const REPLY = 'Asante sana! We have passed this on to everyone at the grill. Karibu tena.';

/** Two weeks of custom for one business, so that its back office has something to show. */
export async function addDemoTrade(
  services: Pick<Services, 'settings' | 'store'>,
  users: DemoUser[],
  deals: DemoDeal[],
) {
  const { store } = services;
  const own = deals.filter(({ business }) => business === BUSINESS);
  if (!own[0]) throw new Error(`The demo has no business "${BUSINESS}".`);
  const { businessId, city } = own[0];
  const locals = users.filter((user) => user.city === city && user.email !== DEMO_LOGIN.email);
  const now = store.clock();
  const todayMs = +startOfNairobiDay(nairobiDay(now));

  const looks = Array.from({ length: DAYS }, (_, daysAgo) =>
    own.flatMap((deal) =>
      locals.flatMap((user) => {
        const luck = (what: string) => chance(what, user.email, deal.headline, String(daysAgo));
        // Its trade is growing.
        if (luck('look') > SHARE_WHO_LOOK * (1 - daysAgo / (1.4 * DAYS))) return [];
        const at = new Date(todayMs - daysAgo * DAY_MS + (7 + 11 * luck('hour')) * HOUR_MS);
        return at < now ? { deal, userId: user.id, at, luck } : [];
      }),
    ),
  ).flat();
  await addViews(
    store,
    looks.map(({ deal, userId, at }) => ({ dealId: deal.id, userId, day: nairobiDay(at) })),
  );

  await addDemoVouchers(
    store,
    looks
      .filter(({ luck }) => luck('claim') < SHARE_WHO_CLAIM)
      .map(({ deal: { id: dealId, headline, price, conditions }, userId, at, luck }) => {
        const comesAt = new Date(+at + 4 * HOUR_MS + Math.floor(2 * luck('wait')) * DAY_MS);
        const redeemedAt = luck('come') < SHARE_WHO_COME && comesAt < now ? comesAt : null;
        return { dealId, userId, headline, price, conditions, createdAt: at, redeemedAt };
      }),
  );

  const owner: Staff = { kind: 'staff', role: 'owner', name: '', businessId, language: 'en' };
  await postUpdate(services, owner, UPDATE);
  const { reviews } = await findOwnReviews(store, owner, { page: 1, unanswered: true });
  const praise = reviews.find(({ rating }) => rating >= 4);
  if (praise) await setReply(store, owner, praise._id, REPLY);
}
