import { useEffect, useState } from 'react';
import { toFailure } from '../contracts/failure';
import { visitorMessagesFor } from '../messages/visitor-messages';
import { paths } from '../paths';
import { getPublicArea } from '../region/region.contract';
import { type Intent, pageOfIntent } from '../visitors/intent';
import { alertsApi } from './alerts';
import { api } from './api/base-api';
import { endpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail } from './api/queries';
import { businessesApi } from './businesses';
import { dealsApi } from './deals/deals';
import { setLiked } from './deals/likes';
import { groupsApi } from './groups';
import { notifyError } from './notices';
import type { Thunk } from './store';
import { useClientDispatch, useMessages } from './store-hooks';
import { readStored } from './stored-values';
import { vouchersApi } from './vouchers';

const areaApi = api.injectEndpoints({
  endpoints: (build) => ({ getPublicArea: build.query(endpoint(getPublicArea)) }),
});

/** `visitorMessagesFor` in the store's language. */
export const useVisitorMessages = () => visitorMessagesFor(useMessages().general.language);

/** The area with a slug, and the nearest `others` that have deals. It needs no session. */
export const usePublicArea = (slug: string) =>
  toDetail(areaApi.useGetPublicAreaQuery({ params: { slug } }, DETAIL_OPTIONS), (answer) => answer);

/** Whether anyone has signed in on this device before. Undefined until storage has answered. */
export function useHasSignedIn() {
  const dispatch = useClientDispatch();
  const [hasSignedIn, setHasSignedIn] = useState<boolean>();
  useEffect(() => {
    const mark = dispatch((_, __, { storage }) => readStored(storage, 'hasSignedIn', Boolean));
    void mark.then((stored) => setHasSignedIn(stored !== null));
  }, [dispatch]);
  return hasSignedIn;
}

/** The headline or the business's name that an intent is about, once the server has told it. */
export function useIntentSubject({ action, id }: Intent) {
  const request = { params: { id } };
  const [isGroup, isBusiness] = [action === 'join', action === 'follow'];
  const group = groupsApi.useGetInvitationQuery(request, { skip: !isGroup }).data?.group;
  const business = businessesApi.useGetBusinessQuery(request, { skip: !isBusiness }).data;
  const deal = dealsApi.useGetDealQuery(request, { skip: isGroup || isBusiness }).data?.deal;
  return group?.headline ?? business?.foundbusiness.title ?? deal?.adTitle;
}

const finishIntent =
  (intent: Intent, named: boolean): Thunk<Promise<string>> =>
  async (dispatch) => {
    const { action, id, price: expectedPrice } = intent;
    const taking = { params: { dealId: id }, body: { expectedPrice } };
    try {
      if (action === 'claim') {
        const claim = vouchersApi.endpoints.claimVoucher.initiate(taking);
        return paths.voucher((await dispatch(claim).unwrap()).voucher._id);
      }
      if (action === 'start') {
        const start = groupsApi.endpoints.startGroup.initiate(taking);
        return paths.group((await dispatch(start).unwrap()).group._id);
      }
      if (action === 'join') {
        const join = groupsApi.endpoints.joinGroup.initiate({ params: { id }, body: { named } });
        await dispatch(join).unwrap();
      } else if (action === 'follow') {
        await dispatch(
          alertsApi.endpoints.followBusiness.initiate({ params: { bsnId: id } }),
        ).unwrap();
      } else {
        await dispatch(setLiked(id, true));
      }
    } catch (error) {
      dispatch(notifyError(toFailure(error).message));
    }
    return pageOfIntent(intent);
  };

/**
 * Gives a function that does what a visitor pressed, once they are signed in. It resolves to
 * the page that shows it, and tells of a refusal as a notice. With `named`, the members of a
 * joined plan see the shopper's name.
 */
export function useFinishIntent() {
  const dispatch = useClientDispatch();
  return (intent: Intent, named = false) => dispatch(finishIntent(intent, named));
}
