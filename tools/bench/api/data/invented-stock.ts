import { readFileSync } from 'node:fs';
import { CATEGORIES, type Category, MAX_PARTICIPANTS } from '@synchronia/domain';
import { parse } from 'csv-parse/sync';
import { fromRoot } from '../../../bootstrap/workspace.mjs';
import { pick, type Random, seededRandom } from '../../../rig/seeded-random';
import { pointInKenya } from './places';

const DEALS_PER_BUSINESS = 10;
const RARE_SHARE = 0.002;
const SYLLABLES = 'ka ma ta ni mu ki zu ri la wa ngo mbe shi ja po de nyu sa ho ti'.split(' ');
const TRADES = ['Studio', 'Grill', 'Lounge', 'Tours', 'Club', 'Kitchen', 'Corner', 'House'];
const HOURS = [
  ['08:00', '18:00'],
  ['09:00', '21:00'],
  ['17:00', '03:00'],
  ['00:00', '24:00'],
] as const;

export const RARE_CATEGORY: Category = 'Photography';
export const COMMON_CATEGORIES = CATEGORIES.filter((category) => category !== RARE_CATEGORY);

/** The demo's offers lend their words. */
export const OFFERS: { deal: string; description: string }[] = parse(
  readFileSync(fromRoot('apps/api/assets/demo/offers.csv')),
  { columns: true },
);

export const inventedName = (random: Random) =>
  Array.from({ length: 3 + Math.floor(random() * 2) }, () => pick(random, SYLLABLES))
    .join('')
    .replace(/^./, (letter) => letter.toUpperCase());

function inventDeal(random: Random, place: number) {
  const { deal, description } = pick(random, OFFERS);
  // From 100 to 50,000, and most of them cheap.
  const price = 50 * Math.round(2 * 500 ** random());
  const participants = random() < 0.7 ? 1 : 2 + Math.floor(random() ** 2 * (MAX_PARTICIPANTS - 1));
  return {
    headline: `${deal} ${place + 1}`,
    description,
    category: random() < RARE_SHARE ? RARE_CATEGORY : pick(random, COMMON_CATEGORIES),
    price,
    participants,
    pricePerParticipant: participants > 1 ? Math.round(price * 0.8) : price,
    endsInDays: random() < 0.7 ? 1 + 59 * random() : undefined,
    score: Math.round(333 * (random() + random() + random())),
  };
}

/** The same businesses, each with its deals, for the same count. */
export function* inventStock(dealCount: number) {
  const random = seededRandom(`stock ${dealCount}`);
  for (let made = 0; made < dealCount; made += DEALS_PER_BUSINESS) {
    yield {
      name: `${inventedName(random)} ${pick(random, TRADES)}`,
      ...pointInKenya(random),
      hours: pick(random, HOURS),
      deals: Array.from({ length: DEALS_PER_BUSINESS }, (_, place) => inventDeal(random, place)),
    };
  }
}
