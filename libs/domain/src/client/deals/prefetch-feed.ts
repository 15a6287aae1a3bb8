import type { DealFilters } from '../../deals/deal-filters';
import { FALLBACK_COORDINATES } from '../../region/coordinates';
import { knownPosition } from '../region/known-position';
import type { Thunk } from '../store';
import { dealsApi } from './deals.api';
import { feedRequest } from './feed-request';

/** Puts the first page that `useDealFeed` will ask for in the cache, if a user is signed in. */
export const prefetchFeed =
  (filters: DealFilters): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    const { location, session } = getState();
    if (session.status !== 'signedIn') return;
    const position = knownPosition(location, session.account) ?? FALLBACK_COORDINATES;
    const request = feedRequest(position, filters);
    await dispatch(dealsApi.endpoints.listNearbyDeals.initiate(request, { subscribe: false }));
  };
