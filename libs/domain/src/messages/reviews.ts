import { formatNumber } from '../formatting/format-number';

export const reviews = {
  count: (count: number) => (count === 1 ? '1 review' : `${formatNumber(count)} reviews`),
  outOfFive: (rating: string) => `${rating} out of 5 stars`,
  stars: (rating: number) => (rating === 1 ? '1 star' : `${rating} stars`),
  filter: 'Filter by rating',
  all: 'All',
  none: 'No reviews yet.',
  noneWithRating: 'No review has this rating.',
  showAll: 'Show all reviews',
};
