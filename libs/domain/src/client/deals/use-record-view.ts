import { useClientDispatch, useClientSelector } from '../store-hooks';
import { dealsApi } from './deals.api';

/** Does nothing for a visitor who is not signed in. */
export function useRecordView(dealId: string) {
  const dispatch = useClientDispatch();
  const userId = useClientSelector((state) => state.session.account?._id);
  return () => {
    if (userId)
      void dispatch(dealsApi.endpoints.recordDealView.initiate({ body: { dealId, userId } }));
  };
}
