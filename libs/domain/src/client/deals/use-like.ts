import type { Deal } from '../../deals/deal';
import { useClientDispatch, useClientSelector } from '../store-hooks';
import { setLiked } from './like-queue';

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
