import { getBusiness } from '../businesses/businesses.contract';
import { isOpenAt, nairobiWeekday, type ServiceHours } from '../businesses/service-hours';
import type { Deal } from '../deals/deal';
import { type DealFilters, FILTER_DEBOUNCE_MS, filterQuery } from '../deals/deal-filters';
import { listBusinessDeals } from '../deals/deals.contract';
import { api, PUBLIC_TWIN } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, useDebounced, usePagedList } from './api/queries';
import { useNow } from './api/server-clock';

/** The endpoints for a business and its deals. */
export const businessesApi = api.injectEndpoints({
  endpoints: (build) => ({
    getBusiness: build.query({ ...endpoint(getBusiness), ...PUBLIC_TWIN }),
    listBusinessDeals: build.infiniteQuery({
      ...pagedEndpoint(listBusinessDeals),
      ...PUBLIC_TWIN,
      providesTags: ['Deal'],
    }),
  }),
});

/** One business by its id. */
export const useBusiness = (id: string) =>
  toDetail(
    businessesApi.useGetBusinessQuery({ params: { id } }, DETAIL_OPTIONS),
    (answer) => answer.foundbusiness,
  );

const dealsOf = (page: { deals: Deal[] }) => page.deals;

/** From the first page or from `page`. `filters` must stay the same object until one of them changes. */
export function useBusinessDeals(bsnId: string, filters: DealFilters, page?: number) {
  const query = { bsnId, ...filterQuery(useDebounced(filters, FILTER_DEBOUNCE_MS)), page };
  return usePagedList(businessesApi.useListBusinessDealsInfiniteQuery({ query }), dealsOf);
}

const TICK_MS = 30_000;

/** Follows the clock. `isOpen` is null when the hours are not known. */
export function useOpenNow(hours: ServiceHours[]) {
  const now = useNow(TICK_MS);
  return { isOpen: isOpenAt(hours, now), today: nairobiWeekday(now) };
}
