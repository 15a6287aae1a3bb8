import type { Deal } from '../../deals/deal';
import {
  areaFeedRequest,
  arrivesWeakestFirst,
  type DealFilters,
  feedRequest,
  FILTER_DEBOUNCE_MS,
} from '../../deals/deal-filters';
import {
  getDeal,
  getShowcaseDeal,
  listNearbyDeals,
  recordDealView,
  setDealLiked,
} from '../../deals/deals.contract';
import { type Coordinates, FALLBACK_COORDINATES, snapPosition } from '../../region/coordinates';
import { api, PUBLIC_TWIN } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';
import { DETAIL_OPTIONS, toDetail, useDebounced, usePagedList } from '../api/queries';
import { knownPosition } from '../region/location';
import type { ClientState, Thunk } from '../store';
import { useClientDispatch, useClientSelector } from '../store-hooks';

/** The endpoints for the feed, one deal, likes and views. */
export const dealsApi = api.injectEndpoints({
  endpoints: (build) => ({
    // Whatever provides `Deal` is patched in place when a deal changes. No write invalidates it.
    listNearbyDeals: build.infiniteQuery({
      ...pagedEndpoint(listNearbyDeals),
      ...PUBLIC_TWIN,
      providesTags: ['Deal'],
    }),
    getDeal: build.query({ ...endpoint(getDeal), ...PUBLIC_TWIN, providesTags: ['Deal'] }),
    getShowcaseDeal: build.query(endpoint(getShowcaseDeal)),
    setDealLiked: build.mutation({
      ...endpoint(setDealLiked),
      // Quick taps on one heart refetch the favourites once, after the last of them.
      async onQueryStarted({ body: { dealId, isLike } }, { queryFulfilled, dispatch, getState }) {
        const isSaved = await queryFulfilled.then(Boolean, () => false);
        const wanted = (getState() as ClientState).likes[dealId] ?? isLike;
        if (!isSaved || wanted === isLike) dispatch(api.util.invalidateTags(['Favorites']));
      },
    }),
    recordDealView: build.mutation(endpoint(recordDealView)),
  }),
});

const inOrder = (page: { deals: Deal[] }) => page.deals;
const reversed = (page: { deals: Deal[] }) => [...page.deals].reverse();

/** The deals around a position. `filters` must stay the same object until one of them changes. */
export function useDealFeed(position: Coordinates, filters: DealFilters) {
  const settled = useDebounced(filters, FILTER_DEBOUNCE_MS);
  const query = dealsApi.useListNearbyDealsInfiniteQuery(feedRequest(position, settled));
  // A first screen is drawn for the middle of the shopper's cell. Its cards stay until their own come.
  const { currentData: rough } = dealsApi.endpoints.listNearbyDeals.useInfiniteQueryState(
    feedRequest(snapPosition(position), settled),
    { skip: query.currentData !== undefined },
  );
  const shown =
    rough && !query.currentData
      ? { ...query, currentData: rough, hasNextPage: false, endpointName: undefined }
      : query;
  return {
    ...usePagedList(shown, arrivesWeakestFirst(settled) ? reversed : inOrder),
    /** The town or neighbourhood nearest to the position, once the server has named it. */
    areaName: query.data?.pages[0]?.areaName ?? null,
  };
}

/** `useDealFeed` for an area's page, from the first page or from `page`. It has no offline copy. */
export function useAreaFeed(area: Coordinates, filters: DealFilters, page?: number) {
  const settled = useDebounced(filters, FILTER_DEBOUNCE_MS);
  const query = dealsApi.useListNearbyDealsInfiniteQuery(areaFeedRequest(area, settled, page));
  return usePagedList(query, arrivesWeakestFirst(settled) ? reversed : inOrder);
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
