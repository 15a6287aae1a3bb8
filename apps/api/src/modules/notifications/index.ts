// Telling a user something, in the app, by mail and by push.
export {
  HOLDERS_KINDS,
  MEETING_KINDS,
  type NotificationDetails,
  type NotificationKind,
  type Subject,
  wordNotification,
} from './kinds';
export { notificationRoutes, removeOldNotifications } from './notifications.routes';
export { notify, takeBack, takeBackUnread, takeBackUnreadUpdates, welcome } from './notify';
export { pushJob } from './push/push-job';
export { pushRoutes, removeLapsedSubscriptions } from './push/subscriptions';
