import type { Notification } from '@synchronia/domain';
import { pictureUrl } from '../../platform/files/picture-urls';
import { wordNotification } from './notification-kinds';
import type { NotificationRow } from './notifications.repository';

export function toNotification(origin: string, row: NotificationRow): Notification {
  const { title, content, link } = wordNotification(row.kind, row.details, {
    dealId: row.dealId ?? '',
    headline: row.headline ?? '',
    businessName: row.businessName ?? '',
  });
  return {
    _id: row.id,
    notificationLogoUrl: pictureUrl(origin, row.logo ?? ''),
    notificationTitleHeader: title,
    notificationContent: content,
    notificationType: row.kind,
    createdAt: row.createdAt.toISOString(),
    isRead: row.isRead,
    link,
  };
}
