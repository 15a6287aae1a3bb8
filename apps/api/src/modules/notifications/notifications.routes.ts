import {
  deleteNotifications,
  listNotifications,
  markNotificationsRead,
  serverMessages,
} from '@synchronia/domain';
import { assertIsOwn, invalidInput } from '../../app/http/api-error';
import type { Route } from '../../app/http/router';
import type { Services } from '../../app/services';
import { toNotification } from './notification.wire';
import { notificationsRepository } from './notifications.repository';

export function notificationRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const notifications = notificationsRepository(store);

  route(listNotifications, async ({ params, query, viewer, origin }) => {
    assertIsOwn(viewer.id, params.userId);
    const { rows, unread, paging } = await notifications.findPage(viewer.id, query);
    return {
      ...paging,
      notifications: rows.map((row) => toNotification(origin, row)),
      unreadCount: unread,
    };
  });

  route(deleteNotifications, async ({ body, viewer }) => {
    assertIsOwn(viewer.id, body.userId);
    const { isDeleteAll, notificationId, notificationType } = body;
    if (isDeleteAll) await notifications.removeAll(viewer.id);
    else if (notificationId) await notifications.removeOne(viewer.id, notificationId);
    else if (notificationType) await notifications.removeKind(viewer.id, notificationType);
    else throw invalidInput({ notificationType: serverMessages.notifications.noneNamed });
    return { ok: true };
  });

  route(markNotificationsRead, async ({ body, viewer }) => {
    assertIsOwn(viewer.id, body.userId);
    await notifications.markRead(viewer.id);
    return { ok: true };
  });
}
