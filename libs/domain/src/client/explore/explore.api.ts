import { listExploreResults } from '../../explore/explore.contract';
import { api } from '../api/base-api';
import { pagedEndpoint } from '../api/endpoints';

export const exploreApi = api.injectEndpoints({
  endpoints: (build) => ({
    listExploreResults: build.infiniteQuery({
      ...pagedEndpoint(listExploreResults),
      providesTags: ['Deal', 'People'],
    }),
  }),
});
