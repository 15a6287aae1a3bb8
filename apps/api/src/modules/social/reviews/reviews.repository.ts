import { openNewestFirst, PAGE_SIZE, type PageQuery } from '../../../platform/database/paging';
import type { Store } from '../../../platform/database/store';
import { isUnblocked } from '../../moderation/block-conditions';
import { hasRedeemed, isCounted, isHiddenReview, isPublished } from './review-conditions';

export type ReviewRow = Omit<
  Awaited<ReturnType<ReturnType<typeof reviewsRepository>['findPage']>>['rows'][number],
  'moment'
>;

interface Authorship {
  businessId: string;
  userId: string;
}

export function reviewsRepository({ db, clock }: Store) {
  const ofBusiness = (businessId: string) =>
    db.selectFrom('reviews').where('reviews.businessId', '=', businessId);

  const withWriter = (query: ReturnType<typeof ofBusiness>) =>
    query
      .innerJoin('users', 'users.id', 'reviews.userId')
      .select([
        'reviews.id',
        'reviews.userId',
        'reviews.rating',
        'reviews.text',
        'reviews.createdAt',
        'users.username',
        'users.photo',
        hasRedeemed.as('hasRedeemed'),
      ]);

  return {
    /** How many reviews gave each rating, whoever asks. A rating that none gave is left out. */
    countByRating: (businessId: string) =>
      ofBusiness(businessId)
        .where(isCounted)
        .select(({ fn }) => ['rating', fn.countAll<number>().as('count')])
        .groupBy('rating')
        .execute(),

    async findPage(
      businessId: string,
      viewerId: string | undefined,
      { rating, ...place }: PageQuery & { rating: number },
    ) {
      const page = openNewestFirst(
        place,
        ['reviews', businessId],
        ['reviews.createdAt', 'reviews.id'],
      );
      const readable = ofBusiness(businessId)
        .where(isPublished)
        .where(isUnblocked('reviews.userId', viewerId ?? ''))
        .where(page.isLeft)
        .$if(rating > 0, (query) => query.where('reviews.rating', '=', rating));
      const rows = await withWriter(readable)
        .select(page.moment)
        .orderBy(page.order)
        .limit(PAGE_SIZE)
        .offset(page.offset)
        .execute();
      const { count } = await readable
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return { rows, paging: page.answer(count, rows) };
    },

    findOwn: ({ businessId, userId }: Authorship) =>
      withWriter(ofBusiness(businessId))
        .select(isHiddenReview.as('isHidden'))
        .where('reviews.userId', '=', userId)
        .executeTakeFirst(),

    /** Holds every account of the user's mailbox until the transaction ends, and names the others. */
    async lockMailbox(userId: string) {
      const accounts = await db
        .selectFrom('users')
        .select('id')
        .where('mailbox', '=', db.selectFrom('users').select('mailbox').where('id', '=', userId))
        .orderBy('id')
        .forNoKeyUpdate()
        .execute();
      return accounts.map(({ id }) => id).filter((id) => id !== userId);
    },

    /** Whether one of these has a confirmed review that counts, or has had one hidden. */
    async hasVoice(businessId: string, userIds: string[]) {
      const counted = ofBusiness(businessId)
        .innerJoin('users', 'users.id', 'reviews.userId')
        .select('userId')
        .where('userId', 'in', userIds)
        .where('isRepeat', '=', false)
        .where('isVerified', '=', true);
      const hidden = db
        .selectFrom('hiddenReviews')
        .select('userId')
        .where('businessId', '=', businessId)
        .where('userId', 'in', userIds);
      return (await counted.unionAll(hidden).execute()).length > 0;
    },

    markRepeats: (businessId: string, userIds: string[]) =>
      db
        .updateTable('reviews')
        .set({ isRepeat: true })
        .where('businessId', '=', businessId)
        .where('userId', 'in', userIds)
        .execute(),

    /** An edit keeps the review's date, so that editing cannot lift it to the top. */
    save: (authorship: Authorship, content: { rating: number; text: string; isRepeat: boolean }) =>
      db
        .insertInto('reviews')
        .values({ ...authorship, ...content, createdAt: clock() })
        .onConflict((conflict) => conflict.columns(['userId', 'businessId']).doUpdateSet(content))
        .execute(),

    remove: (authorship: Authorship) =>
      db
        .deleteFrom('reviews')
        .where((review) => review.and(authorship))
        .execute(),
  };
}
