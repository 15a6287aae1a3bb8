// Telling a user something, in the app and by mail.
export {
  HOLDERS_KINDS,
  type NotificationDetails,
  type NotificationKind,
  wordNotification,
} from './kinds';
export { notificationRoutes, removeOldNotifications } from './notifications.routes';
export { notify, takeBack, takeBackUnread, takeBackUnreadUpdates, welcome } from './notify';
