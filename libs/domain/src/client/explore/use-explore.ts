import type { ExploreResult } from '../../explore/explore.schemas';
import type { Coordinates } from '../../region/coordinates';
import { usePagedList } from '../api/use-paged-list';
import { exploreApi } from './explore.api';

const resultsOf = (page: { results: ExploreResult[] }) => page.results;

/** What a keyword finds. With none: people and deals. `near` limits it to an area. */
export function useExplore(keyword: string, near?: Coordinates) {
  const query = exploreApi.useListExploreResultsInfiniteQuery({
    query: { keyword: keyword || undefined, latitude: near?.latitude, longitude: near?.longitude },
  });
  return {
    results: usePagedList(query, resultsOf),
    businesses: query.currentData?.pages[0]?.businesses ?? [],
  };
}
