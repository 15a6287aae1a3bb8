import {
  activeFilters,
  type DealFilters,
  DEFAULT_FILTERS,
  feedQuery,
  readFilters,
} from '../deals/deal-filters';
import { type Coordinates, EXPLORE_RADIUS_METRES, roundPosition } from '../region/coordinates';

/** All that a shopper has asked of Explore. */
export interface ExploreSearch {
  keyword: string;
  /** The keyword is taken as typed, with no correction. */
  isExact: boolean;
  /** A distance of 0 is anywhere. */
  filters: DealFilters;
}

/** Explore as it first opens. Unlike the feed, it reaches anywhere. */
export const EXPLORE_FILTERS: DealFilters = { ...DEFAULT_FILTERS, distanceMetres: 0 };

const changedFilters = (filters: DealFilters) => activeFilters(filters, EXPLORE_FILTERS);

/** Whether any filter or order is set. */
export const isFiltered = ({ filters }: ExploreSearch) => changedFilters(filters).length > 0;

/** Reads a search from text, such as a page's address. What is not valid takes its default. */
export function readSearch(read: (name: string) => string | null): ExploreSearch {
  const filters = readFilters(read);
  if (read('distanceMetres') !== String(filters.distanceMetres))
    filters.distanceMetres = read('nearby') === 'true' ? EXPLORE_RADIUS_METRES : 0;
  const keyword = read('keyword')?.trim() ?? '';
  return { keyword, isExact: keyword !== '' && read('exact') === 'true', filters };
}

/** The parameters from which `readSearch` reads this search again. */
export const searchParameters = ({ keyword, isExact, filters }: ExploreSearch) => ({
  ...(keyword && { keyword }),
  ...(isExact && { exact: 'true' }),
  ...Object.fromEntries(changedFilters(filters).map((name) => [name, String(filters[name])])),
});

/** Part of a search, and of its filters. */
export type SearchChanges = Partial<Omit<ExploreSearch, 'filters'>> & {
  filters?: Partial<DealFilters>;
};

/** "As typed" was asked of one keyword, so another keyword drops it. */
export function changeSearch(search: ExploreSearch, changes: SearchChanges): ExploreSearch {
  const { keyword = search.keyword, isExact = search.isExact && keyword === search.keyword } =
    changes;
  return { keyword, isExact, filters: { ...search.filters, ...changes.filters } };
}

export function nearParameter(position: Coordinates) {
  const { latitude, longitude } = roundPosition(position);
  return `${latitude},${longitude}`;
}

/** The search as the query parameters of `listExploreResults`. */
export function searchQuery({ keyword, isExact, filters }: ExploreSearch, position: Coordinates) {
  const { latitude, longitude } = roundPosition(position);
  return {
    keyword: keyword || undefined,
    exact: isExact || undefined,
    near: nearParameter(position),
    ...(filters.distanceMetres > 0 && { latitude, longitude, distance: filters.distanceMetres }),
    ...feedQuery(filters),
  };
}
