import { getReviewStats, listReviews } from '@synchronia/domain';
import { paging } from '../../database/paging';
import { pictureUrl } from '../../files/picture-urls';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { businessesRepository } from '../businesses/businesses.repository';
import { countOf, toReviewStats } from './review-stats';
import { reviewsRepository } from './reviews.repository';

export function reviewRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const businesses = businessesRepository(store);
  const reviews = reviewsRepository(store);

  route(getReviewStats, async ({ params }) => {
    const { id } = await businesses.require(params.id);
    return toReviewStats(await reviews.countByRating(id));
  });

  route(listReviews, async ({ params, query, origin }) => {
    const { id } = await businesses.require(params.id);
    const rows = await reviews.findPage(id, query);
    return {
      ...paging(query.page, countOf(await reviews.countByRating(id), query.rating)),
      reviews: rows.map((row) => ({
        _id: row.id,
        username: row.username,
        profileImage: pictureUrl(origin, row.photo),
        rating: row.rating,
        review: row.text,
        createdAt: row.createdAt.toISOString(),
      })),
    };
  });
}
