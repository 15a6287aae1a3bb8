import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';

export function reviewsRepository({ db }: Store) {
  const ofBusiness = (businessId: string) =>
    db.selectFrom('reviews').where('reviews.businessId', '=', businessId);

  return {
    /** How many reviews gave each rating. A rating that none gave is left out. */
    countByRating: (businessId: string) =>
      ofBusiness(businessId)
        .select(({ fn }) => ['rating', fn.countAll<number>().as('count')])
        .groupBy('rating')
        .execute(),

    findPage: (businessId: string, { rating, page }: { rating: number; page: number }) =>
      ofBusiness(businessId)
        .innerJoin('users', 'users.id', 'reviews.userId')
        .select([
          'reviews.id',
          'reviews.rating',
          'reviews.text',
          'reviews.createdAt',
          'users.username',
          'users.photo',
        ])
        .$if(rating > 0, (query) => query.where('reviews.rating', '=', rating))
        .orderBy('reviews.createdAt', 'desc')
        .orderBy('reviews.id', 'desc')
        .limit(PAGE_SIZE)
        .offset(pageWindow(page).offset)
        .execute(),
  };
}
