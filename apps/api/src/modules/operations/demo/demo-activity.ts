import { createHash } from 'node:crypto';
import { DEMO_LOGIN } from '../../accounts';
import type { DemoContent } from './demo-content';
import type { DemoDeal, DemoUser } from './demo.repository';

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
const chance = (...words: string[]) =>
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
