import { defineContract } from '../contracts/contract';

const schemas = () => import('./notifications.schemas');

export const listNotifications = defineContract({
  method: 'GET',
  path: '/api/v1/users/notifications/{userId}',
  summary: "The caller's notifications, newest first, and how many are unread.",
  schemas: async () => (await schemas()).listNotifications,
});

export const deleteNotifications = defineContract({
  method: 'POST',
  path: '/api/v1/user/Notifications/delete-notification',
  summary:
    "Deletes all of the caller's notifications, or else the one with `notificationId`, or else those of `notificationType`.",
  schemas: async () => (await schemas()).deleteNotifications,
});

export const markNotificationsRead = defineContract({
  method: 'POST',
  path: '/api/v1/user/Notifications/mark-read',
  summary: "Marks all of the caller's notifications as read.",
  schemas: async () => (await schemas()).markNotificationsRead,
});
