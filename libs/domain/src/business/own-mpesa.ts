import { endpoint } from '../client/api/endpoints';
import { toDetail } from '../client/api/queries';
import { notifyError, notifySuccess } from '../client/notices';
import type { AnswerOf, RequestOf } from '../contracts/contract';
import { type Failure, toFailure } from '../contracts/failure';
import { getMpesa, markMpesaSeen, removeMpesa, setMpesa } from '../partner/partner.contract';
import { businessApi } from './business-api';
import { useLateAnswers } from './late-answers';
import { useBusinessDispatch, useBusinessMessages, useCall } from './store-hooks';

const POLLING = { pollingInterval: 60_000, skipPollingIfUnfocused: true };

const mpesaApi = businessApi.injectEndpoints({
  endpoints: (build) => ({
    getMpesa: build.query({ ...endpoint(getMpesa), providesTags: ['Business'] }),
  }),
});

/** Where shoppers pay, and who changed that. For an owner. `save` resolves to its failure, if any. */
export function useMpesa() {
  const text = useBusinessMessages().page;
  const { isGone, tellIfGone } = useLateAnswers();
  const dispatch = useBusinessDispatch();
  const call = useCall();
  const query = mpesaApi.useGetMpesaQuery({}, POLLING);

  const show = (write: Promise<AnswerOf<typeof getMpesa>>): Promise<Failure | undefined> =>
    write.then((answer) => {
      // By now the cache may be another branch's.
      if (isGone()) dispatch(businessApi.util.invalidateTags(['Business']));
      else dispatch(mpesaApi.util.updateQueryData('getMpesa', {}, () => answer));
      return undefined;
    }, toFailure);

  return {
    detail: toDetail(query, (answer) => answer),
    /** Null removes them. */
    async save(body: RequestOf<typeof setMpesa>['body'] | null) {
      const failure = await show(body ? call(setMpesa, { body }) : call(removeMpesa, {}));
      if (failure) tellIfGone(text.notSaved(failure.message));
      else dispatch(notifySuccess(text.mpesa.saved));
      return failure;
    },
    async markSeen(upTo: number) {
      const failure = await show(call(markMpesaSeen, { body: { upTo } }));
      if (failure) dispatch(notifyError(failure.message));
    },
  };
}
