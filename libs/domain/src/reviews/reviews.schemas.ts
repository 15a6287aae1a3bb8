import { array, boolean, object } from 'yup';
import { cursorPagingFields, cursorQueryFields } from '../contracts/cursor-fields';
import { acknowledgement, idField, integerField } from '../contracts/fields';
import { reviewSchema, reviewStatsSchema } from './review';
import { reviewForm } from './review-form';

const params = object({ id: idField() });

export const listReviews = {
  params,
  query: object({ ...cursorQueryFields(), rating: integerField(0, 5).default(0) }),
  answer: object({ ...cursorPagingFields(), reviews: array(reviewSchema).defined() }),
};

export const getReviewStats = { params, answer: reviewStatsSchema };

const ownParams = object({ bsnId: idField() });

export const getOwnReview = {
  params: ownParams,
  answer: object({
    review: reviewSchema.nullable().defined(),
    /** By the operator. Only its writer can still read it. */
    isHidden: boolean().defined(),
  }),
};

export const saveOwnReview = {
  ...getOwnReview,
  body: reviewForm.shape({ rating: integerField(1, 5).required() }),
};

export const deleteOwnReview = { params: ownParams, answer: acknowledgement() };
