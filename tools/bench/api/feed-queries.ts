import { type FeedQuery, SORTS } from '@synchronia/domain';
import { pick, type Random } from '../../rig/seeded-random';
import { COMMON_CATEGORIES, RARE_CATEGORY } from './data/invented-stock';
import { pointInNairobi } from './data/places';

export const PLAIN_QUERY: FeedQuery = {
  ...{ page: 1, category: 'All', 'price[lte]': 0, noOfParticipants: 0, sort: 'recommended' },
  ...{ openNow: false, endingSoon: false, nearestFirst: false },
};

type Filter = (random: Random) => Partial<FeedQuery>;

const SPEC_FILTERS: Record<string, Filter> = {
  'no filter': () => ({}),
  'a category': (random) => ({ category: pick(random, COMMON_CATEGORIES) }),
  'a rare category': () => ({ category: RARE_CATEGORY }),
  'a price limit': (random) => ({ 'price[lte]': pick(random, [500, 2000, 6000, 12_000, 24_000]) }),
  participants: (random) => ({ noOfParticipants: 1 + Math.floor(random() * 10) }),
};

export const FILTERS: Record<string, Filter> = {
  ...SPEC_FILTERS,
  'ending soon': () => ({ endingSoon: true }),
  'open now': () => ({ openNow: true }),
};

/** 6 km about a point in Nairobi, under any sort and one of the filter panel's filters. */
export const cityRequest = (random: Random) => ({
  circle: { ...pointInNairobi(random), radiusMetres: 6000 },
  query: {
    ...PLAIN_QUERY,
    ...pick(random, Object.values(SPEC_FILTERS))(random),
    sort: pick(random, SORTS),
  },
});

export type FeedRequest = ReturnType<typeof cityRequest>;
