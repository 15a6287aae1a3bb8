export const notifications = {
  heading: 'Your Notifications',
  alerts: 'Your alerts',
  viewInApp: 'View in app',
  isNew: 'New',
  unread: (count: number) => `${count} unread`,
  deleteOne: (title: string) => `Delete notification: ${title}`,
  deleteAll: 'Delete all notifications',
  deleteFailed: (cause: string) => `Nothing was deleted. ${cause}`,
  emptyTitle: 'No notifications',
  emptyText: 'Like a deal, and we will tell you when its price drops or it is about to end.',
};
