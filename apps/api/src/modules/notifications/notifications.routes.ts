import { deleteNotifications, listNotifications, markNotificationsRead } from '@synchronia/domain';
import { assertIsOwn } from '../../platform/actor';
import type { Route } from '../../platform/doors';
import { invalidInput } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { toNotification } from './notification.wire';
import { notificationsRepository } from './notifications.repository';

export function notificationRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const notifications = notificationsRepository(store);

  route(listNotifications, async ({ params, query, actor, origin }) => {
    assertIsOwn(actor.id, params.userId);
    const { rows, unread, paging } = await notifications.findPage(actor.id, query);
    return {
      ...paging,
      notifications: rows.map((row) => toNotification(origin, row)),
      unreadCount: unread,
    };
  });

  route(deleteNotifications, async ({ body, actor }) => {
    assertIsOwn(actor.id, body.userId);
    const { isDeleteAll, notificationId, notificationType } = body;
    if (isDeleteAll) await notifications.removeAll(actor.id);
    else if (notificationId) await notifications.removeOne(actor.id, notificationId);
    else if (notificationType) await notifications.removeKind(actor.id, notificationType);
    else throw invalidInput({ notificationType: (say) => say.notifications.noneNamed });
    return { ok: true };
  });

  route(markNotificationsRead, async ({ body, actor }) => {
    assertIsOwn(actor.id, body.userId);
    await notifications.markRead(actor.id);
    return { ok: true };
  });
}
