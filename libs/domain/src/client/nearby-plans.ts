import type { Group } from '../groups/group';
import { listNearbyPlans } from '../groups/groups.contract';
import { meetTimeText } from '../groups/plan-time';
import { happeningMessagesFor } from '../messages/happening-messages';
import type { Coordinates } from '../region/coordinates';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail } from './api/queries';
import { useNow } from './api/server-clock';
import { useMessages } from './store-hooks';

// Apart from the other hooks for plans, since the feed loads these.

const plansApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNearbyPlans: build.query({
      ...endpoint(listNearbyPlans),
      providesTags: ['Groups', 'People'],
    }),
  }),
});

const MINUTE_MS = 60_000;

/** The part of `usePlanMessages` that a list of plans needs. */
export const useHappeningMessages = () => happeningMessagesFor(useMessages().general.language);

/** The plans around a position, soonest first. One leaves the list as its time passes. */
export function useNearbyPlans({ latitude, longitude }: Coordinates) {
  const nowMs = +useNow(MINUTE_MS);
  // It is on the feed, and so asks less often than a group's own page does.
  const query = plansApi.useListNearbyPlansQuery(
    { params: { latitude, longitude } },
    {
      ...DETAIL_OPTIONS,
      refetchOnMountOrArgChange: 30,
      pollingInterval: 3 * MINUTE_MS,
      skipPollingIfUnfocused: true,
    },
  );
  return toDetail(query, ({ groups }) => groups.filter(({ endsAt }) => Date.parse(endsAt) > nowMs));
}

/** When a plan meets, such as `Friday 7 pm`, or that its members have yet to agree. */
export function useMeetTime({ meetAt }: Pick<Group, 'meetAt'>) {
  const { language } = useMessages().general;
  const now = useNow(MINUTE_MS);
  return meetAt ? meetTimeText(meetAt, language, now) : happeningMessagesFor(language).toBeAgreed;
}
