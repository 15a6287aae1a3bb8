import { original } from '@reduxjs/toolkit';
import type { Deal } from '../../deals/deal';
import { api } from '../api/base-api';
import type { Thunk } from '../store';

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const holds = (cached: unknown, id: string): boolean =>
  isObject(cached) &&
  ('_id' in cached ? cached._id === id : Object.values(cached).some((inner) => holds(inner, id)));

/** Writes `deal` over each copy of it, at any depth. A copy keeps its own `distanceMetres`. */
function overwrite(cached: unknown, deal: Deal) {
  if (!isObject(cached)) return;
  if ('_id' in cached) return void (cached._id === deal._id && Object.assign(cached, deal));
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
