import type { Coordinates } from '../region/coordinates';

/** As the wire names them. `messages.deals.categories` has what to show. */
export const CATEGORIES = [
  'Culture - Arts',
  'Fine Dining',
  'Fitness',
  'Fun - Games',
  'Nightlife',
  'Outdoor',
  'Photography',
  'Treats',
  'Travel - Tours',
  'Wellness',
] as const;

/** One of `CATEGORIES`. */
export type Category = (typeof CATEGORIES)[number];

/** `Culture - Arts` becomes `culture-arts`. */
export const categorySlug = (category: Category) => category.toLowerCase().replace(/\W+/g, '-');

/** The choices of the category filter. */
export const CATEGORY_FILTERS = ['All', ...CATEGORIES] as const;
/** The orders of a list of deals. */
export const SORTS = ['recommended', 'highest', 'lowest'] as const;
/** The choices of the distance filter. */
export const DISTANCES_METRES = [1000, 3000, 6000, 12_000, 25_000, 50_000, 100_000] as const;
/** The ready-made price filters, in shillings. */
export const PRICE_STEPS = [500, 1000, 2500, 6000, 12_000, 24_000, 48_000, 50_000] as const;
/** The highest price that a filter may name, in shillings. */
export const MAX_PRICE_FILTER = 50_000;
/** The largest group. */
export const MAX_PARTICIPANTS = 10;
export const FILTER_DEBOUNCE_MS = 500;
/** How near its end a deal is when it counts as ending soon. */
export const ENDING_SOON_HOURS = 72;
/** The filters that are on or off, and that only the nearby feed has. */
export const FEED_SWITCHES = ['openNow', 'endingSoon', 'nearestFirst'] as const;

/** One of `SORTS`. */
export type Sort = (typeof SORTS)[number];

/** What narrows and orders a list of deals. */
export interface DealFilters {
  category: Category | 'All';
  sort: Sort;
  /** On the price per participant. 0 is no filter. */
  maxPrice: number;
  /** Keeps deals for exactly this many people. 0 is no filter. */
  participants: number;
  distanceMetres: number;
  openNow: boolean;
  endingSoon: boolean;
  /** Comes before `sort`, which then only orders the deals of one place. */
  nearestFirst: boolean;
}

/** The feed as it first opens. */
export const DEFAULT_FILTERS: DealFilters = {
  category: 'All',
  sort: 'recommended',
  maxPrice: 0,
  participants: 0,
  distanceMetres: 6000,
  openNow: false,
  endingSoon: false,
  nearestFirst: false,
};

/** Reads filters from text, such as a page's address. What is not valid takes its default. */
export function readFilters(read: (name: keyof DealFilters) => string | null): DealFilters {
  const choice = <Value>(name: keyof DealFilters, choices: readonly Value[]) =>
    choices.find((value) => String(value) === read(name));
  const upTo = (name: keyof DealFilters, max: number) => {
    const value = Number(read(name));
    return value > 0 && value <= max ? value : 0;
  };
  const participants = upTo('participants', MAX_PARTICIPANTS);
  return {
    category: choice('category', CATEGORY_FILTERS) ?? DEFAULT_FILTERS.category,
    sort: choice('sort', SORTS) ?? DEFAULT_FILTERS.sort,
    maxPrice: upTo('maxPrice', MAX_PRICE_FILTER),
    participants: Number.isInteger(participants) ? participants : 0,
    distanceMetres: choice('distanceMetres', DISTANCES_METRES) ?? DEFAULT_FILTERS.distanceMetres,
    openNow: read('openNow') === 'true',
    endingSoon: read('endingSoon') === 'true',
    nearestFirst: read('nearestFirst') === 'true',
  };
}

/** Those that `readFilters` could not use, as `name=text`, so that a screen can say so. */
export function refusedFilters(read: (name: keyof DealFilters) => string | null) {
  const filters = Object.entries(readFilters(read)) as [keyof DealFilters, unknown][];
  return filters.flatMap(([name, value]) => {
    const text = read(name);
    return !text || text === String(value) || Number(text) === value ? [] : `${name}=${text}`;
  });
}

/** The names of the filters that differ from their defaults. */
export const activeFilters = (filters: DealFilters, defaults = DEFAULT_FILTERS) =>
  (Object.keys(DEFAULT_FILTERS) as (keyof DealFilters)[]).filter(
    (name) => filters[name] !== defaults[name],
  );

/** The filters as the query parameters of a deal list. */
export const filterQuery = ({ category, sort, maxPrice, participants }: DealFilters) => ({
  category: category === 'All' ? undefined : category,
  'price[lte]': maxPrice || undefined,
  noOfParticipants: participants || undefined,
  sort: sort === 'recommended' ? undefined : sort,
});

/** The filters as the query parameters of the nearby feed. */
export const feedQuery = (filters: DealFilters) => ({
  ...filterQuery(filters),
  openNow: filters.openNow || undefined,
  endingSoon: filters.endingSoon || undefined,
  nearestFirst: filters.nearestFirst || undefined,
});

/** The request for the feed around the shopper's position. */
export const feedRequest = ({ latitude, longitude }: Coordinates, filters: DealFilters) => ({
  params: { distance: filters.distanceMetres, latitude, longitude },
  query: feedQuery(filters),
});

/** The same for an area's page, from its first page or from `page`. The feed saved for offline use is of another place. */
export const areaFeedRequest = (area: Coordinates, filters: DealFilters, page?: number) => ({
  ...feedRequest(area, filters),
  query: { ...feedQuery(filters), page },
  hasNoCopy: true,
});

/** Under Recommended First the server sends each page of the feed backwards. */
export const arrivesWeakestFirst = (order: Pick<DealFilters, 'sort' | 'nearestFirst'>) =>
  order.sort === 'recommended' && !order.nearestFirst;
