import { useClientSelector } from '../store-hooks';

/**
 * In all of the user's conversations. A first screen shows it, so it brings no endpoint with it: it
 * reads the list that `keepRealtime` holds in the cache, and is 0 until that has come.
 */
export const useUnreadMessages = () =>
  useClientSelector(({ api }) => {
    const list = api.queries['listConversations({})']?.data;
    return (list as { pages: { unreadCount: number }[] } | undefined)?.pages[0]?.unreadCount ?? 0;
  });
