import { skipToken } from '@reduxjs/toolkit/query';
import { useClientSelector } from '../store-hooks';
import { notificationsApi } from './notifications.api';

/** From the list's own cache entry, so that the badge and the list never disagree. */
export function useUnreadCount(): number {
  const userId = useClientSelector((state) => state.session.account?._id);
  const { currentData } = notificationsApi.useListNotificationsInfiniteQuery(
    userId ? { params: { userId } } : skipToken,
  );
  return currentData?.pages[0]?.unreadCount ?? 0;
}
