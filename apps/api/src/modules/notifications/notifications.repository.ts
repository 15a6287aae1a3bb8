import { sql } from 'kysely';
import { openNewestFirst, PAGE_SIZE, type PageQuery } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';
import { isVisible } from '../catalogue/deal-conditions';
import { HOLDERS_KINDS } from './notification-kinds';

const KEPT_MS = 180 * 24 * 3_600_000;

type Repository = ReturnType<typeof notificationsRepository>;
export type NotificationRow = Awaited<ReturnType<Repository['findPage']>>['rows'][number];

export function notificationsRepository(store: Store) {
  const { db } = store;

  // One about a deal that is hidden would link to nothing. One about no deal passes, and so does
  // a digest of several, which then names none.
  const shownTo = (userId: string) =>
    db
      .selectFrom('notifications')
      .leftJoin('deals', 'deals.id', 'notifications.dealId')
      .where('notifications.userId', '=', userId)
      .where(sql<boolean>`(deals.id is null or ${isVisible(store)}
        or (kind = any(${HOLDERS_KINDS}::text[]) or (details ->> 'count')::integer > 1)
        and (${store.showDemo} or not deals.is_demo))`);

  const removeFrom = (userId: string) =>
    db.deleteFrom('notifications').where('userId', '=', userId);

  return {
    async findPage(userId: string, query: PageQuery) {
      const page = openNewestFirst(
        query,
        ['notifications'],
        ['notifications.createdAt', 'notifications.id'],
      );
      const rows = await shownTo(userId)
        .leftJoin('businesses', 'businesses.id', 'deals.businessId')
        .selectAll('notifications')
        .select([
          sql<string | null>`case when ${isVisible(store)} then deals.headline end`.as('headline'),
          'businesses.name as businessName',
          'businesses.logo',
        ])
        .select(page.moment)
        .where(page.isLeft)
        .orderBy(page.order)
        .offset(page.offset)
        .limit(PAGE_SIZE)
        .execute();
      const { left, unread } = await shownTo(userId)
        .select([
          sql<number>`count(*) filter (where ${page.isLeft})`.as('left'),
          sql<number>`count(*) filter (where not is_read)`.as('unread'),
        ])
        .executeTakeFirstOrThrow();
      return { rows, unread, paging: page.answer(left, rows) };
    },

    markRead: (userId: string) =>
      db
        .updateTable('notifications')
        .set({ isRead: true })
        .where('userId', '=', userId)
        .where('isRead', '=', false)
        .execute(),

    removeAll: (userId: string) => removeFrom(userId).execute(),

    removeOld: () =>
      db
        .deleteFrom('notifications')
        .where('createdAt', '<', new Date(+store.clock() - KEPT_MS))
        .execute(),

    removeOne: (userId: string, id: string) => removeFrom(userId).where('id', '=', id).execute(),

    removeKind: (userId: string, kind: string) =>
      removeFrom(userId)
        .where(sql<string>`kind`, '=', kind)
        .execute(),
  };
}
