import {
  getDeal,
  getShowcaseDeal,
  listNearbyDeals,
  recordDealView,
  setDealLiked,
} from '../../deals/deals.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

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
