import { getPerson, listNearbyPeople } from '../../community/community.contract';
import { api } from '../api/base-api';
import { endpoint, pagedEndpoint } from '../api/endpoints';

export const communityApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNearbyPeople: build.infiniteQuery({
      ...pagedEndpoint(listNearbyPeople),
      providesTags: ['People'],
    }),
    getPerson: build.query({ ...endpoint(getPerson), providesTags: ['People'] }),
  }),
});
