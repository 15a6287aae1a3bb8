import { foldText } from '../../formatting/fold-text';
import type { Thunk } from '../store';
import { readStored, writeStored } from '../stored-values';

const MAX_RECENT_SEARCHES = 6;

/** `keyword` in front, and no longer further down in any spelling of case or accents. */
export const withSearch = (keywords: string[], keyword: string) =>
  [keyword, ...keywords.filter((other) => foldText(other) !== foldText(keyword))].slice(
    0,
    MAX_RECENT_SEARCHES,
  );

// They are stored with their owner, since a session that runs out while the app is shut wipes nothing.
export const readRecentSearches =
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

export const writeRecentSearches =
  (keywords: string[]): Thunk<Promise<void>> =>
  (_, getState, { storage }) => {
    const uid = getState().session.identity?.uid;
    const stored = uid && keywords.length ? { uid, keywords } : null;
    return writeStored(storage, 'recentSearches', stored);
  };
