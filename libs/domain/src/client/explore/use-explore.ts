import type { ExploreResult } from '../../explore/explore.schemas';
import { usePagedList } from '../api/use-paged-list';
import { exploreApi } from './explore.api';

const resultsOf = (page: { results: ExploreResult[] }) => page.results;

/** What a keyword finds. With none: people and deals. */
export function useExplore(keyword: string) {
  const query = exploreApi.useListExploreResultsInfiniteQuery({
    query: keyword ? { keyword } : {},
  });
  return {
    results: usePagedList(query, resultsOf),
    businesses: query.currentData?.pages[0]?.businesses ?? [],
  };
}
