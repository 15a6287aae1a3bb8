import { useDealOutcome } from '../deals/use-deal-outcome';
import { useOutcome } from '../notices/use-outcome';
import { groupsApi } from './groups.api';

/** Each resolves to the group, or to undefined once the shopper has been told what went wrong. */
export function useGroupActions() {
  const outcome = useOutcome();
  const dealOutcome = useDealOutcome();
  const [start, starting] = groupsApi.useStartGroupMutation();
  const [join, joining] = groupsApi.useJoinGroupMutation();
  const [leave, leaving] = groupsApi.useLeaveGroupMutation();
  return {
    isBusy: starting.isLoading || joining.isLoading || leaving.isLoading,
    /** `expectedPrice` is the price each that the shopper saw. A higher one is refused. */
    start: async (dealId: string, expectedPrice?: number) =>
      (await dealOutcome(dealId, start({ params: { dealId }, body: { expectedPrice } })))?.group,
    join: async (id: string) => (await outcome(join({ params: { id } })))?.group,
    leave: async (id: string) => (await outcome(leave({ params: { id } })))?.group,
  };
}
