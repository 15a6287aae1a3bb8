import { useEffect, useRef, useState } from 'react';
import type { RequestOf } from '../contracts/contract';
import { FILTER_DEBOUNCE_MS } from '../deals/deal-filters';
import { type ExploreSearch, searchQuery } from '../explore/explore-search';
import { listExploreResults } from '../explore/explore.contract';
import type { ExploreResult } from '../explore/explore.schemas';
import { foldText } from '../formatting/text';
import { exploreMessagesFor } from '../messages/explore-messages';
import type { Coordinates } from '../region/coordinates';
import { api, PUBLIC_TWIN } from './api/base-api';
import { pagedEndpoint } from './api/endpoints';
import { useDebounced, usePagedList } from './api/queries';
import type { Thunk } from './store';
import { useClientDispatch, useMessages } from './store-hooks';
import { readStored, writeStored } from './stored-values';

/** The endpoint for search. */
export const exploreApi = api.injectEndpoints({
  endpoints: (build) => ({
    listExploreResults: build.infiniteQuery({
      ...pagedEndpoint(listExploreResults),
      ...PUBLIC_TWIN,
      providesTags(data) {
        const { results, understood } = data?.pages[0] ?? {};
        // A notification may be the alert that says that there is one now.
        const isWanting = results?.length === 0 || understood?.isPartial;
        return isWanting ? ['Deal', 'People', 'Notifications'] : ['Deal', 'People'];
      },
    }),
  }),
});

const resultsOf = (page: { results: ExploreResult[] }) => page.results;

/** `exploreMessagesFor` in the store's language. */
export const useExploreMessages = () => exploreMessagesFor(useMessages().general.language);

function useResults(request: RequestOf<typeof listExploreResults>) {
  const query = exploreApi.useListExploreResultsInfiniteQuery(request);
  const first = query.currentData?.pages[0];
  return {
    results: usePagedList(query, resultsOf),
    businesses: first?.businesses ?? [],
    /** How the keyword was read, once it is answered. */
    understood: first?.understood,
  };
}

/** What a keyword finds. With none: people and deals. `near` limits it to 25 km around a position. */
export const useExplore = (keyword: string, near?: Coordinates) =>
  useResults({
    query: { keyword: keyword || undefined, latitude: near?.latitude, longitude: near?.longitude },
  });

/** What a search with filters finds, ranked from where the shopper is browsing. */
export function useSearch(search: ExploreSearch, position: Coordinates, page?: number) {
  // These two are typed, digit by digit.
  const maxPrice = useDebounced(search.filters.maxPrice, FILTER_DEBOUNCE_MS);
  const participants = useDebounced(search.filters.participants, FILTER_DEBOUNCE_MS);
  const filters = { ...search.filters, maxPrice, participants };
  return useResults({ query: { ...searchQuery({ ...search, filters }, position), page } });
}

const KEYWORD_DEBOUNCE_MS = 300;

/** The text of a search box. It becomes the keyword once the typing pauses, or on `submit`. */
export function useKeywordDraft(keyword: string, onKeywordChange: (keyword: string) => void) {
  const [draft, setDraft] = useState(keyword);
  const submitted = useRef(keyword);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  // Our own keyword coming back must not undo what was typed since. Any other replaces the text.
  useEffect(() => {
    if (keyword === submitted.current) return;
    clearTimeout(timer.current);
    submitted.current = keyword;
    setDraft(keyword);
  }, [keyword]);
  useEffect(() => () => clearTimeout(timer.current), []);

  function submit(text: string) {
    clearTimeout(timer.current);
    setDraft(text);
    submitted.current = text.trim();
    onKeywordChange(submitted.current);
  }

  function edit(text: string) {
    clearTimeout(timer.current);
    setDraft(text);
    timer.current = setTimeout(() => submit(text), KEYWORD_DEBOUNCE_MS);
  }

  return { draft, edit, submit };
}

const MAX_RECENT_SEARCHES = 6;

/** `keyword` in front, and no longer further down in any spelling of case or accents. */
const withSearch = (keywords: string[], keyword: string) =>
  [keyword, ...keywords.filter((other) => foldText(other) !== foldText(keyword))].slice(
    0,
    MAX_RECENT_SEARCHES,
  );

// They are stored with their owner, since a session that runs out while the app is shut wipes nothing.
const readRecentSearches =
  (): Thunk<Promise<string[]>> =>
  async (_, getState, { storage }) => {
    const stored = await readStored<{ keywords: string[] }>(
      storage,
      'recentSearches',
      ({ uid, keywords }) =>
        uid === getState().session.identity?.uid &&
        Array.isArray(keywords) &&
        keywords.every((keyword) => typeof keyword === 'string'),
    );
    return stored?.keywords ?? [];
  };

const writeRecentSearches =
  (keywords: string[]): Thunk<Promise<void>> =>
  (_, getState, { storage }) => {
    const uid = getState().session.identity?.uid;
    const stored = uid && keywords.length ? { uid, keywords } : null;
    return writeStored(storage, 'recentSearches', stored);
  };

/** What this shopper searched for on this device, the latest first. */
export function useRecentSearches() {
  const dispatch = useClientDispatch();
  const [keywords, setKeywords] = useState<string[]>([]);
  useEffect(() => void dispatch(readRecentSearches()).then(setKeywords), [dispatch]);

  function save(next: string[]) {
    setKeywords(next);
    void dispatch(writeRecentSearches(next));
  }

  return {
    keywords,
    remember(keyword: string) {
      if (keyword) save(withSearch(keywords, keyword));
    },
    clear: () => save([]),
  };
}
