import { useEffect, useState, useSyncExternalStore } from 'react';
import { useStore } from 'react-redux';
import { type Failure, toFailure } from '../../contracts/failure';
import type { ChatMessage } from '../../conversations/conversations.schemas';
import { conversationMessagesFor } from '../../messages/conversation-messages';
import { DETAIL_OPTIONS, toDetail } from '../api/queries';
import type { ClientStore } from '../store';
import { useClientDispatch, useClientSelector, useMessages } from '../store-hooks';
import { addOlder, historyApi } from './history';
import { outboxOf } from './outbox';

/** A burst of messages is marked read once. */
const READ_DELAY_MS = 400;
const NO_MESSAGES: ChatMessage[] = [];

/** The words for conversations, in the store's language. */
export const useConversationMessages = () =>
  conversationMessagesFor(useMessages().general.language);

/** One conversation's title, and whether it can be written in. */
export const useConversation = (id: string) =>
  toDetail(
    historyApi.useGetConversationQuery({ params: { id } }, DETAIL_OPTIONS),
    ({ conversation }) => conversation,
  );

/** A conversation's messages, oldest first and live. They are marked read while `isEndInView`. */
export function useHistory(id: string, isEndInView: boolean) {
  const dispatch = useClientDispatch();
  const query = historyApi.useGetHistoryQuery(id, DETAIL_OPTIONS);
  const { data: history, failure, retry } = toDetail(query, (held) => held);
  const [fetchOlder, older] = historyApi.useLazyListMessagesQuery();
  const [markRead] = historyApi.useMarkConversationReadMutation();
  const isInFront = useClientSelector(
    ({ api, connection }) => api.config.focused && connection === 'online',
  );

  const userId = useClientSelector((state) => state.session.account?._id);
  // The user's own messages leave nothing to read.
  const position = history?.messages.reduce(
    (last, one) =>
      one.senderId !== userId && one.position <= history.wholeUpTo ? one.position : last,
    0,
  );
  const wholeUpTo = history?.wholeUpTo;
  const [marked, setMarked] = useState<{ id: string; position: number }>();
  const isMarked = marked?.id === id && marked.position === position;
  useEffect(() => {
    if (position === undefined || isMarked || !isEndInView || !isInFront) return;
    const timer = setTimeout(async () => {
      const { data } = await markRead({ params: { id }, body: { position: wholeUpTo } });
      if (data) setMarked({ id, position });
    }, READ_DELAY_MS);
    return () => clearTimeout(timer);
  }, [id, position, wholeUpTo, isMarked, isEndInView, isInFront, markRead]);

  async function loadOlder() {
    const before = history?.messages[0]?.position;
    if (!before) return;
    const { data, isSuccess } = await fetchOlder({ params: { id }, query: { before } });
    if (isSuccess) dispatch(addOlder(id, before, data));
  }

  const olderFailure: Failure | undefined =
    older.error && !older.isFetching ? toFailure(older.error) : undefined;
  return {
    messages: history?.messages ?? NO_MESSAGES,
    isLoaded: !!history,
    failure,
    retry,
    hasOlder: history?.hasOlder ?? false,
    isLoadingOlder: older.isFetching,
    olderFailure,
    loadOlder,
  };
}

/**
 * What the user has written and the server has not taken, in every conversation. `post` never fails:
 * a message waits on the device until it is delivered, or gets a `refusal`.
 */
export function useOutbox() {
  const userId = useClientSelector((state) => state.session.account?._id ?? '');
  const { subscribe, getUnsent, post, retry, discard, keepTyped } = outboxOf(
    useStore() as ClientStore,
    userId,
  );
  return { ...useSyncExternalStore(subscribe, getUnsent), post, retry, discard, keepTyped };
}
