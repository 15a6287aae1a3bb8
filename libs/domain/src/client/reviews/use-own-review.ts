import { messages } from '../../messages/messages';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { tellOutcome } from '../notices/tell-outcome';
import { useClientDispatch } from '../store-hooks';
import { reviewsApi } from './reviews.api';

/** The user's one review of a business. Only for use while the feature `reviews` is on. */
export function useOwnReview(bsnId: string) {
  const dispatch = useClientDispatch();
  const params = { bsnId };
  const query = reviewsApi.useGetOwnReviewQuery({ params }, DETAIL_OPTIONS);
  const [save] = reviewsApi.useSaveOwnReviewMutation();
  const [remove] = reviewsApi.useDeleteOwnReviewMutation();

  return {
    ...toDetail(query, (answer) => answer),
    save: (body: { rating: number; review: string }) =>
      dispatch(tellOutcome(save({ params, body }), messages.reviews.saved)),
    remove: () => dispatch(tellOutcome(remove({ params }), messages.reviews.deleted)),
  };
}
