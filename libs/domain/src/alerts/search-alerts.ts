import { DISTANCES_METRES } from '../deals/deal-filters';
import { EXPLORE_FILTERS, type ExploreSearch } from '../explore/explore-search';
import {
  type Coordinates,
  EXPLORE_RADIUS_METRES,
  metresBetween,
  roundPosition,
} from '../region/coordinates';
import type { SavedArea, SearchAlert } from './alerts.schemas';

// More than a GPS drifts, and than the demo account's centres are rounded by.
const SAME_PLACE_METRES = 1000;

/** A keyword as an alert keeps it. Empty when it has no letter or digit to watch for. */
export const alertKeyword = (keyword: string) =>
  /[\p{L}\p{N}]/u.test(keyword) ? keyword.trim().toLowerCase().replace(/\s+/g, ' ') : '';

/** The alert that watches a search. It leaves out the orders, and the filters about this moment. */
export function searchAlertFor(search: ExploreSearch, position: Coordinates): SearchAlert {
  const { category, maxPrice, participants, distanceMetres } = search.filters;
  return {
    ...roundPosition(position),
    keyword: alertKeyword(search.keyword),
    distanceMetres: distanceMetres || EXPLORE_RADIUS_METRES,
    ...{ category, maxPrice, participants },
  };
}

/** A keyword that names a place is watched there, wherever the shopper was when they saved it. */
export const isSameAlert = (saved: SavedArea, wanted: SearchAlert, namesPlace: boolean) =>
  (['keyword', 'category', 'maxPrice', 'participants'] as const).every(
    (name) => saved[name] === wanted[name],
  ) &&
  (namesPlace ||
    (saved.distanceMetres === wanted.distanceMetres &&
      metresBetween(saved, wanted) <= SAME_PLACE_METRES));

/** The search that shows what an alert watches, from the alert's centre. */
export function searchOfAlert(saved: SavedArea): ExploreSearch {
  const { keyword, category, maxPrice, participants } = saved;
  const distanceMetres = DISTANCES_METRES.find((metres) => metres === saved.distanceMetres) ?? 0;
  const filters = { ...EXPLORE_FILTERS, category, maxPrice, participants, distanceMetres };
  return { keyword, isExact: false, filters };
}
