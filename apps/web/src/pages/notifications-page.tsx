import { NotificationList } from '@synchronia/ui';

export default function NotificationsPage() {
  return <NotificationList />;
}
