import { deleteNotifications, type InputOf, markNotificationsRead } from '@synchronia/domain';
import { assertIsOwn, type Shopper } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { done, type Route } from '../../platform/doors';
import { invalidInput } from '../../platform/errors';
import type { Services } from '../../platform/services';

const KEPT_MS = 180 * 24 * 3_600_000;

async function dismiss(
  { db }: Store,
  actor: Shopper,
  which: InputOf<typeof deleteNotifications>['body'],
) {
  const { userId, isDeleteAll, notificationId, notificationType } = which;
  assertIsOwn(actor.id, userId);
  const own = db.deleteFrom('notifications').where('userId', '=', userId);
  if (isDeleteAll) await own.execute();
  else if (notificationId) await own.where('id', '=', notificationId).execute();
  else if (notificationType) await own.where('kind', '=', notificationType).execute();
  else throw invalidInput({ notificationType: (say) => say.notifications.noneNamed });
}

async function markRead({ db }: Store, actor: Shopper, userId: string) {
  assertIsOwn(actor.id, userId);
  await db
    .updateTable('notifications')
    .set({ isRead: true })
    .where('userId', '=', userId)
    .where('isRead', '=', false)
    .execute();
}

/** The list itself joins deals and businesses, and so is in `discovery`. */
export function notificationRoutes(route: Route, { store }: Services) {
  route(deleteNotifications, ({ actor, body }) => dismiss(store, actor, body).then(done));
  route(markNotificationsRead, ({ actor, body }) => markRead(store, actor, body.userId).then(done));
}

export const removeOldNotifications = ({ db, clock }: Store) =>
  db
    .deleteFrom('notifications')
    .where('createdAt', '<', new Date(+clock() - KEPT_MS))
    .execute();
