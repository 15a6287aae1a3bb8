import { boolean, type InferType, number, object, string } from 'yup';

export const reviewSchema = object({
  _id: string().defined(),
  writerId: string().defined(),
  username: string().defined(),
  profileImage: string().defined(),
  rating: number().defined(),
  review: string().defined(),
  /** The writer has redeemed a voucher at this business. */
  hasRedeemed: boolean().defined(),
  createdAt: string().defined(),
});

const share = () => number().defined();

export const reviewStatsSchema = object({
  /** The average, to two decimals. */
  defaultRating: number().defined(),
  reviewsCount: number().defined(),
  /** Fractions of 1. */
  ratingsPercentages: object({ 1: share(), 2: share(), 3: share(), 4: share(), 5: share() }),
});

export type Review = InferType<typeof reviewSchema>;
export type ReviewStats = InferType<typeof reviewStatsSchema>;
