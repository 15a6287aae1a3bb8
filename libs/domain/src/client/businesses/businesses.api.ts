import { getBusiness } from '../../businesses/businesses.contract';
import { listBusinessDeals } from '../../deals/deals.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const businessesApi = api.injectEndpoints({
  endpoints: (build) => ({
    getBusiness: build.query(endpoint(getBusiness)),
    listBusinessDeals: build.infiniteQuery({
      ...pagedEndpoint(listBusinessDeals),
      providesTags: ['Deal'],
    }),
  }),
});
