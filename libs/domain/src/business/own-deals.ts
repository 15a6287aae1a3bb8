import { endpoint, pagedEndpoint } from '../client/api/endpoints';
import { toDetail, usePages } from '../client/api/queries';
import { notifySuccess } from '../client/notices';
import type { AnswerOf } from '../contracts/contract';
import { type Failure, toFailure } from '../contracts/failure';
import {
  endPartnerDeal,
  getPartnerDeal,
  listPartnerDeals,
  pausePartnerDeal,
  resumePartnerDeal,
  withdrawPartnerDeal,
} from '../partner/partner.contract';
import { businessApi } from './business-api';
import { useLateAnswers } from './late-answers';
import { useBusinessDispatch, useBusinessMessages, useCall } from './store-hooks';

const POLLING = { pollingInterval: 15_000, skipPollingIfUnfocused: true };

const dealsApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    listOwnDeals: build.infiniteQuery({
      ...pagedEndpoint(listPartnerDeals),
      providesTags: ['Deals'],
    }),
    getOwnDeal: build.query({ ...endpoint(getPartnerDeal), providesTags: ['Deals'] }),
  }),
});

const dealsOf = ({ deals }: AnswerOf<typeof listPartnerDeals>) => deals;

/** The business's ended deals, or its others, newest first. */
export const useOwnDeals = (ended: boolean) =>
  usePages(dealsApi.useListOwnDealsInfiniteQuery({ query: { ended } }, POLLING), dealsOf);

/** One of the business's deals. */
export const useOwnDeal = (id: string) =>
  toDetail(dealsApi.useGetOwnDealQuery({ params: { id } }, POLLING), ({ deal }) => deal);

/** Each is safe to repeat, tells of its success, and resolves to its failure, if any. */
export function useDealActions(id: string) {
  const { done } = useBusinessMessages().posting;
  const dispatch = useBusinessDispatch();
  const call = useCall();
  const { tellIfGone } = useLateAnswers();
  const params = { id };

  async function settle(write: Promise<unknown>, success: string): Promise<Failure | undefined> {
    const failure = await write.then(() => void dispatch(notifySuccess(success)), toFailure);
    if (failure) tellIfGone(failure.message);
    // Also after a failure, which may be a lost answer or someone else's change.
    dispatch(businessApi.util.invalidateTags(['Deals', 'Today']));
    return failure;
  }

  return {
    pause: (forToday: boolean) =>
      settle(
        call(pausePartnerDeal, { params, body: { forToday } }),
        forToday ? done.pausedToday : done.paused,
      ),
    resume: () => settle(call(resumePartnerDeal, { params }), done.resumed),
    end: () => settle(call(endPartnerDeal, { params }), done.ended),
    withdraw: (reason: string) =>
      settle(call(withdrawPartnerDeal, { params, body: { reason } }), done.withdrawn),
  };
}
