import { toFailure } from '../../contracts/failure';
import { useOutcome } from '../notices/use-outcome';
import { useClientDispatch } from '../store-hooks';
import { dealsApi } from './deals.api';
import { refreshCachedDeal } from './refresh-cached-deal';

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
