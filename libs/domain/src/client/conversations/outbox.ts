import { type Failure, toFailure } from '../../contracts/failure';
import type { MessageDraft } from '../../conversations/conversations.schemas';
import { newIdempotencyKey } from '../api/send';
import { notifyError } from '../notices';
import type { ClientStore } from '../store';
import { addSent, historyApi } from './history';
import {
  isSame,
  NOTHING_UNSENT,
  openUnsent,
  type Unsent,
  type UnsentMessage,
} from './outbox-storage';

/** How often it tries again, and looks for what another tab has left. */
const RETRY_MS = 3000;

export interface Outbox {
  userId: string;
  getUnsent(): Unsent;
  /** It goes on trying for as long as a message waits, or anything listens. */
  sendWaiting(): void;
  subscribe(listener: () => void): () => void;
  /** Gives the new message's `clientId`. */
  post(conversationId: string, content: Omit<MessageDraft, 'clientId'>): string;
  retry(message: UnsentMessage): void;
  discard(message: UnsentMessage): void;
  keepTyped(conversationId: string, text: string): void;
}

/** A 401 ends the session, and the outbox with it. */
const isFinal = ({ status = 500 }: Failure) => status < 500 && ![401, 408, 429].includes(status);

/** The signed-in user's one outbox in this store. */
export function outboxOf(store: ClientStore, userId: string) {
  const context = store.dispatch((_dispatch, _getState, extra) => extra);
  if (context.outbox?.userId === userId) return context.outbox;
  const outbox: Outbox = openOutbox(store, userId, () => context.outbox === outbox);
  // Also the same user, signing in again, starts with nothing.
  const unsubscribe = store.subscribe(() => {
    if (store.getState().session.identity) return;
    if (context.outbox === outbox) context.outbox = undefined;
    unsubscribe();
  });
  return (context.outbox = outbox);
}

/**
 * A message leaves only when the one before it has been answered, and keeps its `clientId`. So any
 * number of tabs and tries deliver each once, and in order.
 */
function openOutbox(
  { dispatch, getState }: ClientStore,
  userId: string,
  isCurrent: () => boolean,
): Outbox {
  const { storage } = dispatch((_dispatch, _getState, context) => context);
  const isSignedIn = () => isCurrent() && getState().session.account?._id === userId;
  const changeStored = openUnsent(storage, userId, isSignedIn);
  const listeners = new Set<() => void>();
  let unsent = NOTHING_UNSENT;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isSending = false;

  async function update(change?: (unsent: Unsent) => Unsent) {
    unsent = await changeStored(change);
    listeners.forEach((listener) => listener());
    return unsent;
  }

  const replace = (message: UnsentMessage, ...others: UnsentMessage[]) =>
    update(({ messages, typed }) => ({
      messages: messages.flatMap((one) => (isSame(message)(one) ? others : one)),
      typed,
    }));

  /** Resolves to whether the next message may follow. */
  async function send(message: UnsentMessage) {
    const { conversationId: id, draft } = message;
    // Tabs share a cookie, which may be the next user's by now. `senderId` has that refused.
    const request = { params: { id }, body: { ...draft, senderId: userId } };
    const { data, error } = await dispatch(
      historyApi.endpoints.sendMessage.initiate(request, { track: false }),
    );
    if (!isSignedIn()) return false;
    if (data) {
      dispatch(addSent(id, data.message));
      await replace(message);
      return true;
    }
    const failure = toFailure(error);
    if (!isFinal(failure)) return false;
    await replace(message, { ...message, refusal: failure.message });
    dispatch(notifyError(failure.message));
    return true;
  }

  async function sendWaiting() {
    await update();
    if (isSending) return;
    isSending = true;
    clearTimeout(timer);
    const first = () => unsent.messages.find(({ refusal }) => !refusal);
    let next = first();
    while (next && getState().connection === 'online' && (await send(next))) next = first();
    isSending = false;
    if (isCurrent() && (first() || listeners.size)) timer = setTimeout(sendWaiting, RETRY_MS);
  }

  return {
    userId,
    getUnsent: () => unsent,
    sendWaiting,
    subscribe(listener) {
      listeners.add(listener);
      void sendWaiting();
      return () => void listeners.delete(listener);
    },
    post(conversationId, content) {
      const draft = { ...content, clientId: newIdempotencyKey() };
      void update(({ messages, typed }) => ({
        messages: [...messages, { conversationId, draft }],
        typed,
      })).then(sendWaiting);
      return draft.clientId;
    },
    retry: (message) => void replace(message, { ...message, refusal: undefined }).then(sendWaiting),
    discard: (message) => void replace(message),
    keepTyped: (conversationId, text) =>
      void update(({ messages, typed: { [conversationId]: _, ...others } }) => ({
        messages,
        typed: text ? { ...others, [conversationId]: text } : others,
      })),
  };
}
