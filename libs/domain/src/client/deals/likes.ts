import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { sessionEnded } from '../auth/session.slice';
import { toFailure } from '../../contracts/failure';
import { notifyError } from '../notices';
import type { Thunk } from '../store';
import { dealsApi } from './deals';
import { refreshCachedDeal } from './cached-deals';
import type { Deal } from '../../deals/deal';
import { useClientDispatch, useClientSelector } from '../store-hooks';

/** By deal id: the state last asked for, for as long as the server has not confirmed it. */
export const likesSlice = createSlice({
  name: 'likes',
  initialState: {} as Record<string, boolean | undefined>,
  reducers: {
    wanted(likes, { payload }: PayloadAction<{ dealId: string; liked: boolean | undefined }>) {
      likes[payload.dealId] = payload.liked;
    },
  },
  extraReducers: (builder) => builder.addCase(sessionEnded, () => ({})),
});

const { wanted } = likesSlice.actions;

/**
 * Shows a like at once. Only one request for a deal is ever under way, since two could overtake
 * each other; when it ends, another follows if the shopper has changed their mind meanwhile.
 */
export const setLiked =
  (dealId: string, liked: boolean): Thunk<Promise<void>> =>
  async (dispatch, getState, { messages }) => {
    const userId = getState().session.account?._id;
    if (!userId) return;
    const isSending = getState().likes[dealId] !== undefined;
    dispatch(wanted({ dealId, liked }));
    if (isSending) return;

    // A screen can then paint the heart before the work of sending starts.
    await new Promise((resolve) => setTimeout(resolve));
    if (getState().session.account?._id !== userId) return;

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

/** A deal's heart. It shows a tap at once, and goes back if the server refuses. */
export function useLike({ _id, likedByMe, likeCount }: Deal) {
  const dispatch = useClientDispatch();
  const isLiked = useClientSelector((state) => state.likes[_id]) ?? likedByMe;
  return {
    isLiked,
    likeCount: likeCount + Number(isLiked) - Number(likedByMe),
    // Read from the store, so that taps faster than a render still alternate.
    toggle: () =>
      void dispatch((_, getState) =>
        dispatch(setLiked(_id, !(getState().likes[_id] ?? likedByMe))),
      ),
  };
}
