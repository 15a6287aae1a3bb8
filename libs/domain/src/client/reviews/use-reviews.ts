import type { Review } from '../../reviews/review';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { usePagedList } from '../api/use-paged-list';
import { reviewsApi } from './reviews.api';

const reviewsOf = (page: { reviews: Review[] }) => page.reviews;

/** A `rating` of 0 keeps all of them. */
export const useReviews = (id: string, rating: number) =>
  usePagedList(
    reviewsApi.useListReviewsInfiniteQuery({ params: { id }, query: { rating } }),
    reviewsOf,
  );

export const useReviewStats = (id: string) =>
  toDetail(reviewsApi.useGetReviewStatsQuery({ params: { id } }, DETAIL_OPTIONS), (stats) => stats);
