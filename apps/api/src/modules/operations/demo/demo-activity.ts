import { createHash } from 'node:crypto';
import type { InferResult } from 'kysely';
import { SYSTEM } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { type addDemoUsers, DEMO_LOGIN } from '../../accounts';
import { selectManagedDeals } from '../../catalogue';
import { notify, welcome } from '../../notifications';
import type { DemoContent } from './demo-content';

export type DemoUser = Awaited<ReturnType<typeof addDemoUsers>>[number];
export type DemoDeal = InferResult<ReturnType<typeof selectDemoDeals>>[number];

export const selectDemoDeals = (store: Store) =>
  selectManagedDeals({ ...store, showDemo: true }, SYSTEM)
    .select('city')
    .where('deals.isDemo', '=', true);

const DAY_MS = 86_400_000;
const HISTORY_DAYS = 90;
const MAX_SHARE_WHO_LIKE = 0.6;
const REVIEWS_PER_BUSINESS = { min: 2, max: 7 };
const FAVORITE_REFS = [
  'choma-1',
  'spa-1',
  'safari-2',
  'coffee-1',
  'gallery-1',
  'hiking-2',
  'music-1',
  'arcade-1',
];

/** From 0 up to 1, and the same for the same words, so that every demo is alike. */
export const chance = (...words: string[]) =>
  createHash('sha256').update(words.join('|')).digest().readUInt32BE() / 2 ** 32;

const shuffled = <Item>(items: Item[], seed: string) =>
  items
    .map((item, index) => ({ item, rank: chance(seed, String(index)) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);

const sometimeBefore = (now: Date, ...words: string[]) =>
  new Date(+now - chance('when', ...words) * HISTORY_DAYS * DAY_MS);

/** People like deals in their own city, some deals more than others. */
export function demoLikes(users: DemoUser[], deals: DemoDeal[], now: Date) {
  const likes = (user: DemoUser, { business, headline, ref }: DemoDeal) =>
    user.email === DEMO_LOGIN.email
      ? FAVORITE_REFS.includes(ref ?? '')
      : chance(user.email, headline) < chance(business, headline) * MAX_SHARE_WHO_LIKE;

  return deals.flatMap((deal) =>
    users
      .filter((user) => user.city === deal.city && likes(user, deal))
      .map(({ id, email }) => ({
        userId: id,
        dealId: deal.id,
        likedAt: sometimeBefore(now, email, deal.headline),
      })),
  );
}

/** The demo account has written none, so that a visitor can. */
export function demoReviews(
  users: DemoUser[],
  deals: DemoDeal[],
  texts: DemoContent['reviews'],
  now: Date,
) {
  const { min, max } = REVIEWS_PER_BUSINESS;
  const oneDealEach = new Map(deals.map((deal) => [deal.businessId, deal]));

  return [...oneDealEach.values()].flatMap(({ businessId, business, city, category }) => {
    const locals = users.filter((user) => user.city === city && user.email !== DEMO_LOGIN.email);
    const authors = shuffled(locals, `authors of ${business}`);
    const fitting = texts.filter((text) => !text.category || text.category === category);
    const count = min + Math.floor(chance(business) * (max - min + 1));
    return shuffled(fitting, business)
      .slice(0, count)
      .flatMap(({ rating, text }, index) => {
        const userId = authors[index]?.id;
        const createdAt = sometimeBefore(now, business, text);
        return userId ? { businessId, userId, rating: Number(rating), text, createdAt } : [];
      });
  });
}

const HOUR_MS = 3_600_000;
const WELCOME_HOURS_AGO = 96;
const PRICE_DROPS = [
  { ref: 'choma-1', hoursAgo: 2, byShillings: 300 },
  { ref: 'safari-2', hoursAgo: 27, byShillings: 500 },
  { ref: 'spa-1', hoursAgo: 55, byShillings: 400 },
];

/** The demo account's welcome, and drops to today's price on a few of its favourites. */
export async function addDemoNotifications(store: Store, users: DemoUser[], deals: DemoDeal[]) {
  const user = users.find(({ email }) => email === DEMO_LOGIN.email);
  if (!user) return;
  const earlier = (hours: number) => ({
    ...store,
    clock: () => new Date(+store.clock() - hours * HOUR_MS),
  });

  await welcome(earlier(WELCOME_HOURS_AGO), { userId: user.id });
  for (const { ref, hoursAgo, byShillings } of PRICE_DROPS) {
    const deal = deals.find((candidate) => candidate.ref === ref && candidate.city === user.city);
    if (!deal) throw new Error(`The demo has no deal "${ref}" in ${user.city}.`);
    const { id: dealId, pricePerParticipant: to, participants } = deal;
    const details = { from: to + byShillings, to, participants };
    await notify(earlier(hoursAgo), 'price-drop', [{ userId: user.id, dealId, details }]);
  }
}
