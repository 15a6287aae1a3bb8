import { listNotifications, type Notification, pathTo } from '@synchronia/domain';
import { sql } from 'kysely';
import { assertIsOwn } from '../../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../../platform/database/paging';
import { PREPARED } from '../../../platform/database/prepared-statements';
import { isAmong, type Store } from '../../../platform/database/store';
import type { Route } from '../../../platform/doors';
import { wordsFor } from '../../../platform/errors';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { Services } from '../../../platform/services';
import { isReachable } from '../../accounts';
import { isVisible, isVisibleBusiness } from '../../catalogue';
import {
  HOLDERS_KINDS,
  MEETING_KINDS,
  type NotificationKind,
  type Subject,
  wordNotification,
} from '../../notifications';

/**
 * One about a deal that is hidden would link to nothing. One about no deal passes, and so does a
 * digest of several, which then names none. A business's words go when it is removed or takes them back.
 */
const shownTo = (store: Store, userId: string) =>
  store.db
    .selectFrom('notifications')
    .leftJoin('deals', 'deals.id', 'notifications.dealId')
    .leftJoin('businessUpdates as news', 'news.id', 'notifications.updateId')
    .leftJoin('users as person', 'person.id', 'notifications.targetUserId')
    .leftJoin('reviews', 'reviews.id', 'notifications.reviewId')
    .leftJoin('businesses', (join) =>
      join.on(
        'businesses.id',
        '=',
        sql<string>`coalesce(deals.business_id, news.business_id, reviews.business_id)`,
      ),
    )
    .where('notifications.userId', '=', userId)
    .where(sql<boolean>`(person.id is null or ${isReachable(store, userId, 'person')})`)
    .where(sql<boolean>`(news.id is null and reviews.id is null or coalesce(news.text, reviews.reply) is not null
      and businesses.removed_at is null and ${isVisibleBusiness(store)})`)
    .where(sql<boolean>`(deals.id is null or ${isVisible(store)}
      or (kind = any(${HOLDERS_KINDS}::text[]) or (details ->> 'count')::integer > 1)
        and (${store.showDemo} or not deals.is_demo))`);

const selectShown = (store: Store, userId: string) =>
  shownTo(store, userId)
    // Not all columns: a prepared statement fails once a newer replica has added one.
    .select([
      'notifications.id',
      'notifications.kind',
      'notifications.details',
      'notifications.dealId',
      'notifications.targetUserId',
      'notifications.createdAt',
      'notifications.isRead',
    ])
    .select(['businesses.id as businessId', 'businesses.name as businessName', 'businesses.logo'])
    .select(['person.username as personName', 'person.photo'])
    .select(sql<string | null>`coalesce(news.text, reviews.reply)`.as('said'))
    .select(
      sql<string | null>`case when ${isVisible(store)} then deals.headline end`.as('headline'),
    )
    .$narrowType<{ kind: NotificationKind }>();

type Row = Awaited<ReturnType<ReturnType<typeof selectShown>['execute']>>[number];

const subjectOf = (row: Row): Subject => ({
  notificationId: row.id,
  dealId: row.dealId ?? '',
  headline: row.headline ?? '',
  personId: row.targetUserId ?? '',
  personName: row.personName ?? '',
  said: row.said ?? '',
  businessId: row.businessId ?? '',
  businessName: row.businessName ?? '',
});

/** What a push may still tell of: the list would show it, and as unread. */
export async function findUnreadNotifications(store: Store, userId: string, ids: string[]) {
  const rows = await selectShown(store, userId)
    .where(isAmong('notifications.id', ids))
    .where('isRead', '=', false)
    .execute();
  return rows.map((row) => ({ ...row, subject: subjectOf(row) }));
}

export async function findNotifications(
  store: Store,
  userId: string,
  query: PageQuery,
  hiddenKinds: NotificationKind[] = [],
) {
  const isWanted = sql<boolean>`kind <> all(${hiddenKinds}::text[])`;
  const { rows, total, paging } = await readNewestFirst(
    query,
    ['notifications'],
    ['notifications.createdAt', 'notifications.id'],
    selectShown(store, userId).where(isWanted),
    { isPrepared: true },
  );
  if (rows.length === total) {
    return {
      rows,
      paging: { ...paging, unreadCount: rows.filter(({ isRead }) => !isRead).length },
    };
  }
  const { unreadCount } = await shownTo(store, userId)
    .where(isWanted)
    .where('isRead', '=', false)
    .select(sql<number>`count(*)`.as('unreadCount'))
    .modifyEnd(PREPARED)
    .executeTakeFirstOrThrow();
  return { rows, paging: { ...paging, unreadCount } };
}

export function notificationListRoutes(route: Route, { store, settings }: Services) {
  const hiddenKinds = settings.features.includes('friends') ? [] : MEETING_KINDS;
  route(listNotifications, async ({ actor, params, query, origin }) => {
    assertIsOwn(actor.id, params.userId);
    const say = wordsFor(actor.language);
    const { rows, paging } = await findNotifications(store, actor.id, query, hiddenKinds);
    const notifications = rows.map((row): Notification => {
      const { title, content, target } = wordNotification(say, row, subjectOf(row));
      return {
        _id: row.id,
        notificationLogoUrl: pictureUrl(origin, row.photo ?? row.logo ?? ''),
        notificationTitleHeader: title,
        notificationContent: content,
        notificationType: row.kind,
        createdAt: row.createdAt.toISOString(),
        isRead: row.isRead,
        target,
        link: pathTo(target),
      };
    });
    return { ...paging, notifications };
  });
}
