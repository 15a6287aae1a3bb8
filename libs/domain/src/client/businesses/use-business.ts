import type { Deal } from '../../deals/deal';
import { type DealFilters, FILTER_DEBOUNCE_MS, filterQuery } from '../../deals/deal-filters';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { useDebounced } from '../api/use-debounced';
import { usePagedList } from '../api/use-paged-list';
import { businessesApi } from './businesses.api';

export const useBusiness = (id: string) =>
  toDetail(
    businessesApi.useGetBusinessQuery({ params: { id } }, DETAIL_OPTIONS),
    (answer) => answer.foundbusiness,
  );

const dealsOf = (page: { deals: Deal[] }) => page.deals;

/** `filters` must stay the same object until one of them changes. */
export function useBusinessDeals(bsnId: string, filters: DealFilters) {
  const query = { bsnId, ...filterQuery(useDebounced(filters, FILTER_DEBOUNCE_MS)) };
  return usePagedList(businessesApi.useListBusinessDealsInfiniteQuery({ query }), dealsOf);
}
