import { toFailure } from '../../contracts/failure';
import { messages } from '../../messages/messages';
import { notifyError } from '../notices/notices.slice';
import type { Thunk } from '../store';
import { dealsApi } from './deals.api';
import { likesSlice } from './likes.slice';
import { refreshCachedDeal } from './refresh-cached-deal';

const { wanted } = likesSlice.actions;

/**
 * Shows a like at once. Only one request for a deal is ever under way, since two could overtake
 * each other; when it ends, another follows if the shopper has changed their mind meanwhile.
 */
export const setLiked =
  (dealId: string, liked: boolean): Thunk<Promise<void>> =>
  async (dispatch, getState) => {
    const userId = getState().session.account?._id;
    if (!userId) return;
    const isSending = getState().likes[dealId] !== undefined;
    dispatch(wanted({ dealId, liked }));
    if (isSending) return;

    let isLike: boolean | undefined = liked;
    while (isLike !== undefined) {
      const body = { dealId, userId, isLike };
      const { data, error } = await dispatch(dealsApi.endpoints.setDealLiked.initiate({ body }));
      if (getState().session.account?._id !== userId) return;
      if (!data) {
        const { code, message } = toFailure(error);
        dispatch(
          notifyError(code === 'result-unknown' ? message : messages.deals.likeFailed(message)),
        );
        break;
      }
      dispatch(refreshCachedDeal(data.deal));
      const latest: boolean | undefined = getState().likes[dealId];
      isLike = latest === isLike ? undefined : latest;
    }
    dispatch(wanted({ dealId, liked: undefined }));
  };
