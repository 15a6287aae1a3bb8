import { listFavorites } from '../deals/deals.contract';
import { api } from './api/base-api';
import { pagedEndpoint } from './api/endpoints';
import { skipToken } from '@reduxjs/toolkit/query';
import { useEffect, useMemo } from 'react';
import type { Deal } from '../deals/deal';
import { foldText } from '../formatting/text';
import { usePagedList } from './api/queries';
import { useClientSelector } from './store-hooks';

/** The endpoint for liked deals. */
export const favoritesApi = api.injectEndpoints({
  endpoints: (build) => ({
    listFavorites: build.infiniteQuery({
      ...pagedEndpoint(listFavorites),
      providesTags: ['Deal', 'Favorites'],
    }),
  }),
});

const resultsOf = (page: { results: Deal[] }) => page.results;

/** The liked deals whose business or headline holds `search`. `total` counts all of them. */
export function useFavorites(search = '') {
  const userId = useClientSelector((state) => state.session.account?._id);
  const query = favoritesApi.useListFavoritesInfiniteQuery(
    userId ? { params: { userId } } : skipToken,
  );
  const list = usePagedList(query, resultsOf);
  const { hasMore, isFetching, failure, loadMore } = list;
  const wanted = foldText(search);

  // The search is done here, so it needs every page.
  useEffect(() => {
    if (wanted && hasMore && !isFetching && !failure) loadMore();
  }, [wanted, hasMore, isFetching, failure, loadMore]);

  const items = useMemo(
    () =>
      list.items.filter((deal) =>
        [deal.title, deal.adTitle].some((title) => foldText(title).includes(wanted)),
      ),
    [list.items, wanted],
  );
  return { ...list, items, total: query.currentData?.pages.at(-1)?.total };
}
