import { endpoint } from '../../client/api/endpoints';
import { toDetail } from '../../client/api/queries';
import { getPartnerToday } from '../../till/till.contract';
import { businessApi } from '../business-api';

const POLL_MS = 15_000;

const todayApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getPartnerToday: build.query({ ...endpoint(getPartnerToday), providesTags: ['Today'] }),
  }),
});

/** Who the business can expect, kept fresh. `staleSince` is set while that fails. */
export function useToday() {
  const query = todayApi.useGetPartnerTodayQuery(
    {},
    { pollingInterval: POLL_MS, skipPollingIfUnfocused: true },
  );
  const { error, fulfilledTimeStamp } = query;
  return {
    ...toDetail(query, (today) => today),
    staleSince: error && fulfilledTimeStamp ? new Date(fulfilledTimeStamp).toISOString() : null,
  };
}
