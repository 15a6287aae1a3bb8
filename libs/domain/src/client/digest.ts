import type { Deal } from '../deals/deal';
import { listDigestDeals } from '../notifications/digest.contract';
import { api } from './api/base-api';
import { pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, usePagedList } from './api/queries';

const digestApi = api.injectEndpoints({
  endpoints: (build) => ({
    listDigestDeals: build.infiniteQuery({
      ...pagedEndpoint(listDigestDeals),
      providesTags: ['Deal'],
    }),
  }),
});

const resultsOf = (page: { results: Deal[] }) => page.results;

/** The deals behind a notification whose target is a `digest`. One that was deleted has none. */
export function useDigest(id: string) {
  const query = digestApi.useListDigestDealsInfiniteQuery({ params: { id } }, DETAIL_OPTIONS);
  const list = usePagedList(query, resultsOf);
  const first = query.currentData?.pages[0];
  return {
    list: list.failure?.status === 404 ? { ...list, failure: undefined } : list,
    about: first && { total: first.total, announced: first.announced, createdAt: first.createdAt },
  };
}
