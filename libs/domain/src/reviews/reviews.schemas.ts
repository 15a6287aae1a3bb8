import { array, boolean, type InferType, number, object, string } from 'yup';
import {
  acknowledgement,
  cursorPagingFields,
  cursorQueryFields,
  idField,
  integerField,
  textField,
} from '../contracts/fields';
import { limits } from '../limits';
import { fields } from '../messages/en/core';

/** The shape of a `Review`. */
export const reviewSchema = object({
  _id: string().defined(),
  writerId: string().defined(),
  username: string().defined(),
  profileImage: string().defined(),
  rating: number().defined(),
  review: string().defined(),
  /** The writer has redeemed a voucher at this business. */
  usedVoucher: boolean().defined(),
  /** The same as `usedVoucher`. */
  hasRedeemed: boolean().defined(),
  /** The business's. */
  reply: object({ text: string().defined(), createdAt: string().defined() }).nullable().defined(),
  createdAt: string().defined(),
});

const share = () => number().defined();

/** The shape of `ReviewStats`. */
export const reviewStatsSchema = object({
  /** The average, to two decimals. */
  defaultRating: number().defined(),
  reviewsCount: number().defined(),
  /** Fractions of 1. */
  ratingsPercentages: object({ 1: share(), 2: share(), 3: share(), 4: share(), 5: share() }),
});

/** A review as shoppers see it. */
export type Review = InferType<typeof reviewSchema>;
/** A business's ratings, summed up. */
export type ReviewStats = InferType<typeof reviewStatsSchema>;

/** A form holds text, so the rating is the chosen star's value. */
export const reviewForm = object({
  rating: string().required(fields.ratingRequired),
  review: textField(limits.reviewLength).default(''),
});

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
