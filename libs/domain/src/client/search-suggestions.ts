import { useEffect, useState } from 'react';
import { listSearchSuggestions } from '../explore/explore.contract';
import type { SearchSuggestion } from '../explore/explore.schemas';
import { nearParameter } from '../explore/explore-search';
import { foldText } from '../formatting/text';
import type { Coordinates } from '../region/coordinates';
import { publicAddress } from '../visitors/public-address';
import { callServer } from './api/send';
import type { Thunk } from './store';
import { useClientDispatch } from './store-hooks';

const PAUSE_MS = 150;
const MIN_LENGTH = 2;

// Not a query of the store's, which would retry it, leave it holding one of the browser's few
// connections after the next letter, and take its failure to mean that the app is offline.
const fetchSuggestions =
  (
    keyword: string,
    near: string | undefined,
    signal: AbortSignal,
  ): Thunk<Promise<SearchSuggestion[]>> =>
  async (_, getState, { baseUrl, identity, transport, messages }) => {
    if (getState().connection !== 'online') return [];
    const token = await identity.getToken(messages);
    const connection = { baseUrl, token, transport, messages, signal };
    const { path } = listSearchSuggestions;
    const call = {
      ...listSearchSuggestions,
      path: getState().session.identity ? path : publicAddress(path),
    };
    return (await callServer(call, { query: { keyword, near } }, connection)).suggestions;
  };

/** Ways to finish `draft`. None until they are known for this very text, and none if that fails. */
export function useSearchSuggestions(draft: string, position?: Coordinates): SearchSuggestion[] {
  const near = position && nearParameter(position);
  const dispatch = useClientDispatch();
  const [known, setKnown] = useState<{ draft: string; suggestions: SearchSuggestion[] }>();

  useEffect(() => {
    if (draft.trim().length < MIN_LENGTH) return;
    const request = new AbortController();
    const timer = setTimeout(() => {
      dispatch(fetchSuggestions(draft, near, request.signal)).then(
        (suggestions) => request.signal.aborted || setKnown({ draft, suggestions }),
        () => undefined,
      );
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [draft, near, dispatch]);

  if (known?.draft !== draft) return [];
  return known.suggestions.filter(({ text }) => foldText(text) !== foldText(draft));
}
