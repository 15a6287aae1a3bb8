import { original } from '@reduxjs/toolkit';
import { toFailure } from '../../contracts/failure';
import type { Deal } from '../../deals/deal';
import { api } from '../api/base-api';
import { useOutcome } from '../notices';
import type { ClientState, Thunk } from '../store';
import { useClientDispatch } from '../store-hooks';
import { dealsApi } from './deals';

// The cache's answers never change in place, so each page of a long list is searched once.
const found = new WeakMap<object, Deal[]>();

function dealsIn(cached: unknown): Deal[] {
  if (typeof cached !== 'object' || cached === null) return [];
  if ('likedByMe' in cached) return [cached as Deal];
  const deals = found.get(cached) ?? Object.values(cached).flatMap(dealsIn);
  found.set(cached, deals);
  return deals;
}

/** Every deal in an answer that is tagged `Deal`, by id. */
export function cachedDeals(state: ClientState): Map<string, Deal> {
  const deals = api.util
    .selectInvalidatedBy(state, ['Deal'])
    .flatMap(({ queryCacheKey }) => dealsIn(state.api.queries[queryCacheKey]?.data));
  return new Map(deals.map((deal) => [deal._id, deal]));
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const holds = (cached: unknown, id: string) => dealsIn(cached).some(({ _id }) => _id === id);

/** What is the same stays the same object, so an answer that tells nothing new redraws nothing. */
function assignChanges(draft: Record<string, unknown>, deal: Deal) {
  const old = original(draft) ?? draft;
  for (const [key, value] of Object.entries(deal)) {
    if (JSON.stringify(value) !== JSON.stringify(old[key])) draft[key] = value;
  }
}

/** Writes `deal` over each copy of it, at any depth. A copy keeps its own `distanceMetres`. */
function overwrite(cached: unknown, deal: Deal) {
  if (!isObject(cached)) return;
  if ('_id' in cached) return void (cached._id === deal._id && assignChanges(cached, deal));
  // Reading a draft makes a draft of all that is read, so the search looks at the plain data.
  for (const [key, inner] of Object.entries(original(cached) ?? cached)) {
    if (holds(inner, deal._id)) overwrite(cached[key], deal);
  }
}

// The base API's type knows no endpoints, since features inject them.
const updateCached = api.util.updateQueryData as unknown as (
  endpointName: string,
  args: unknown,
  update: (cached: unknown) => void,
) => Thunk;

/** Gives every cached answer that is tagged `Deal` the deal's fresh state, with no refetch. */
export const refreshCachedDeal =
  (deal: Deal): Thunk =>
  (dispatch, getState) => {
    function patch() {
      for (const entry of api.util.selectInvalidatedBy(getState(), ['Deal'])) {
        dispatch(
          updateCached(entry.endpointName, entry.originalArgs, (data) => overwrite(data, deal)),
        );
      }
    }
    patch();
    // A page that is on its way was asked for before this change, and lands with the pages that
    // were cached then. So each one that lands is patched again.
    for (const running of dispatch(api.util.getRunningQueriesThunk())) void running.then(patch);
  };

/**
 * `useOutcome` for a write that takes a deal. A refusal means that the screen is behind, as when
 * the price rose with the socket down, so every copy of the deal is brought up to date.
 */
export function useDealOutcome() {
  const dispatch = useClientDispatch();
  const outcome = useOutcome();

  async function refetch(id: string) {
    const options = { forceRefetch: true, subscribe: false };
    const { data } = await dispatch(
      dealsApi.endpoints.getDeal.initiate({ params: { id } }, options),
    );
    if (data) dispatch(refreshCachedDeal(data.deal));
  }

  return async <Answer>(dealId: string, write: Promise<{ data?: Answer; error?: unknown }>) => {
    const { error } = await write;
    if (error && toFailure(error).status) void refetch(dealId);
    return outcome(write);
  };
}
