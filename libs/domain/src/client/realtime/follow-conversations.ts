import { changeIn, conversationsApi } from '../conversations/conversations-api';
import { configApi } from '../site';
import type { ClientStore } from '../store';
import { readStored } from '../stored-values';
import type { openSocket } from './open-socket';

type Socket = ReturnType<typeof openSocket>['socket'];

/** On whichever page is open, keeps the unread count fresh and sends what an earlier visit left waiting. */
export function followConversations(store: ClientStore, socket: Socket) {
  const { dispatch, getState } = store;
  const { storage } = dispatch((_dispatch, _getState, platform) => platform);
  const config = dispatch(configApi.endpoints.getConfig.initiate({}));
  let list: { unsubscribe(): void } | undefined;
  let isOver = false;

  socket.on('conversation:changed', ({ conversationId }) =>
    dispatch(conversationsApi.util.invalidateTags([...changeIn(conversationId)])),
  );

  // What is cached catches up by itself, since it depends on the groups that a connect refreshes.
  socket.on('connect', async () => {
    const { data } = await config;
    if (isOver || data?.features.includes('friends') === false) return;
    list ??= dispatch(conversationsApi.endpoints.listConversations.initiate({}));
    const hasMessages = ({ messages }: Record<string, unknown>) =>
      Array.isArray(messages) && messages.length > 0;
    if (!(await readStored(storage, 'outbox', hasMessages))) return;
    const loaded = await import('../conversations/outbox').catch(console.warn);
    const userId = getState().session.account?._id;
    if (userId) loaded?.outboxOf(store, userId).sendWaiting();
  });

  return () => {
    isOver = true;
    config.unsubscribe();
    list?.unsubscribe();
  };
}
