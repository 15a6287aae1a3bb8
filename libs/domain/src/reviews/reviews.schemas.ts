import { array, object } from 'yup';
import { idField, integerField, pageField, pagingFields } from '../contracts/fields';
import { reviewSchema, reviewStatsSchema } from './review';

const params = object({ id: idField() });

export const listReviews = {
  params,
  query: object({ page: pageField(), rating: integerField(0, 5).default(0) }),
  answer: object({ ...pagingFields(), reviews: array(reviewSchema).defined() }),
};

export const getReviewStats = { params, answer: reviewStatsSchema };
