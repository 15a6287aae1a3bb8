import { skipToken } from '@reduxjs/toolkit/query';
import { useEffect, useState } from 'react';
import { toFailure } from '../contracts/failure';
import {
  deleteNotifications,
  listNotifications,
  markNotificationsRead,
} from '../notifications/notifications.contract';
import type { Notification } from '../notifications/notifications.schemas';
import { api } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { usePagedList } from './api/queries';
import { notifyError } from './notices';
import { useClientDispatch, useClientSelector, useMessages } from './store-hooks';

/** The endpoints that list, read and delete notifications. */
export const notificationsApi = api.injectEndpoints({
  endpoints: (build) => ({
    listNotifications: build.infiniteQuery({
      ...pagedEndpoint(listNotifications),
      providesTags: ['Notifications'],
    }),
    deleteNotifications: build.mutation({
      ...endpoint(deleteNotifications),
      invalidatesTags: ['Notifications'],
    }),
    markNotificationsRead: build.mutation({
      ...endpoint(markNotificationsRead),
      invalidatesTags: ['Notifications'],
    }),
  }),
});

const itemsOf = (page: { notifications: Notification[] }) => page.notifications;

/** The user's notifications. Using it counts as viewing them, which marks them read. */
export function useNotifications() {
  const messages = useMessages();
  const dispatch = useClientDispatch();
  const userId = useClientSelector((state) => state.session.account?._id);
  const isInFront = useClientSelector((state) => state.api.config.focused);
  const query = notificationsApi.useListNotificationsInfiniteQuery(
    userId ? { params: { userId } } : skipToken,
    { refetchOnMountOrArgChange: true },
  );
  const list = usePagedList(query, itemsOf);
  const [markRead] = notificationsApi.useMarkNotificationsReadMutation();
  const [sendDelete] = notificationsApi.useDeleteNotificationsMutation();

  const [newIds, setNewIds] = useState<string[]>([]);
  const arrived = list.items.filter(({ _id, isRead }) => !isRead && !newIds.includes(_id));
  if (arrived.length) setNewIds([...newIds, ...arrived.map(({ _id }) => _id)]);

  const hasUnread = Boolean(query.currentData?.pages[0]?.unreadCount);
  useEffect(() => {
    if (userId && hasUnread && isInFront) void markRead({ body: { userId } });
  }, [userId, hasUnread, newIds, isInFront, markRead]);

  async function remove(one?: Notification) {
    if (!userId) return;
    const { _id: notificationId, notificationType = '' } = one ?? {};
    const body = { isDeleteAll: !one, userId, notificationType, notificationId };
    const { error } = await sendDelete({ body });
    if (!error) return;
    const { code, message } = toFailure(error);
    const { deleteFailed } = messages.notifications;
    dispatch(notifyError(code === 'result-unknown' ? message : deleteFailed(message)));
  }

  return {
    list,
    /** It was unread when it came into this view, and stays marked so until the view closes. */
    isNew: ({ _id }: Notification) => newIds.includes(_id),
    removeOne: (notification: Notification) => remove(notification),
    removeAll: () => remove(),
  };
}

/** From the list's own cache entry, so that the badge and the list never disagree. */
export function useUnreadCount(): number {
  const userId = useClientSelector((state) => state.session.account?._id);
  const { currentData } = notificationsApi.useListNotificationsInfiniteQuery(
    userId ? { params: { userId } } : skipToken,
  );
  return currentData?.pages[0]?.unreadCount ?? 0;
}
