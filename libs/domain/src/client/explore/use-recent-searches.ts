import { useEffect, useState } from 'react';
import { useClientDispatch } from '../store-hooks';
import { readRecentSearches, withSearch, writeRecentSearches } from './recent-searches';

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
