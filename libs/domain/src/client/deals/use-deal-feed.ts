import type { Deal } from '../../deals/deal';
import {
  arrivesWeakestFirst,
  type DealFilters,
  FILTER_DEBOUNCE_MS,
} from '../../deals/deal-filters';
import type { Coordinates } from '../../region/coordinates';
import { useDebounced } from '../api/use-debounced';
import { usePagedList } from '../api/use-paged-list';
import { dealsApi } from './deals.api';
import { feedRequest } from './feed-request';

const inOrder = (page: { deals: Deal[] }) => page.deals;
const reversed = (page: { deals: Deal[] }) => [...page.deals].reverse();

/** The deals around a position. `filters` must stay the same object until one of them changes. */
export function useDealFeed(position: Coordinates, filters: DealFilters) {
  const settled = useDebounced(filters, FILTER_DEBOUNCE_MS);
  const query = dealsApi.useListNearbyDealsInfiniteQuery(feedRequest(position, settled));
  return {
    ...usePagedList(query, arrivesWeakestFirst(settled) ? reversed : inOrder),
    /** The town or neighbourhood nearest to the position, once the server has named it. */
    areaName: query.data?.pages[0]?.areaName ?? null,
  };
}
