import type { Deal } from '../../deals/deal';
import {
  arrivesWeakestFirst,
  type DealFilters,
  feedQuery,
  FILTER_DEBOUNCE_MS,
} from '../../deals/deal-filters';
import {
  getDeal,
  getShowcaseDeal,
  listNearbyDeals,
  recordDealView,
  setDealLiked,
} from '../../deals/deals.contract';
import { type Coordinates, FALLBACK_COORDINATES } from '../../region/coordinates';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';
import { DETAIL_OPTIONS, toDetail, useDebounced, usePagedList } from '../api/queries';
import { knownPosition } from '../region/location';
import type { Thunk } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';

/** The endpoints for the feed, one deal, likes and views. */
export const dealsApi = api.injectEndpoints({
  endpoints: (build) => ({
    // Whatever provides `Deal` is patched in place when a deal changes. Nothing invalidates it.
    listNearbyDeals: build.infiniteQuery({
      ...pagedEndpoint(listNearbyDeals),
      providesTags: ['Deal'],
    }),
    getDeal: build.query({ ...endpoint(getDeal), providesTags: ['Deal'] }),
    getShowcaseDeal: build.query(endpoint(getShowcaseDeal)),
    setDealLiked: build.mutation({ ...endpoint(setDealLiked), invalidatesTags: ['Favorites'] }),
    recordDealView: build.mutation(endpoint(recordDealView)),
  }),
});

const feedRequest = ({ latitude, longitude }: Coordinates, filters: DealFilters) => ({
  params: { distance: filters.distanceMetres, latitude, longitude },
  query: feedQuery(filters),
});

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

/** Puts the first page that `useDealFeed` will ask for in the cache, if a user is signed in. */
export const prefetchFeed =
  (filters: DealFilters): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    const { location, session } = getState();
    if (session.status !== 'signedIn') return;
    const position = knownPosition(location, session.account) ?? FALLBACK_COORDINATES;
    const request = feedRequest(position, filters);
    await dispatch(dealsApi.endpoints.listNearbyDeals.initiate(request, { subscribe: false }));
  };

/** One deal by its id. */
export const useDeal = (id: string) =>
  toDetail(dealsApi.useGetDealQuery({ params: { id } }, DETAIL_OPTIONS), (answer) => answer.deal);

/** Does nothing for a visitor who is not signed in. */
export function useRecordView(dealId: string) {
  const dispatch = useClientDispatch();
  const userId = useClientSelector((state) => state.session.account?._id);
  return () => {
    if (userId)
      void dispatch(dealsApi.endpoints.recordDealView.initiate({ body: { dealId, userId } }));
  };
}
