import type { Deal } from '../../deals/deal';
import { api } from '../api/base-api';
import type { ClientState } from '../store';

function dealsIn(cached: unknown): Deal[] {
  if (typeof cached !== 'object' || cached === null) return [];
  return 'likedByMe' in cached ? [cached as Deal] : Object.values(cached).flatMap(dealsIn);
}

/** Every deal in an answer that is tagged `Deal`, by id. */
export function cachedDeals(state: ClientState): Map<string, Deal> {
  const deals = api.util
    .selectInvalidatedBy(state, ['Deal'])
    .flatMap(({ queryCacheKey }) => dealsIn(state.api.queries[queryCacheKey]?.data));
  return new Map(deals.map((deal) => [deal._id, deal]));
}
