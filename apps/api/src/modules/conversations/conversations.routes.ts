import {
  type ChatMessage,
  getConversation,
  listConversations,
  listMessages,
  markConversationRead,
  openConversation,
  sendMessage,
} from '@synchronia/domain';
import { assertIsOwn } from '../../platform/actor';
import { done, type Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { readHistory, toMessages } from './history';
import { markRead, readConversation, readInbox } from './inbox';
import { openPair } from './members';
import { writeMessage } from './writing';

export function conversationRoutes(route: Route, { store, settings }: Services) {
  route(openConversation, async ({ actor, body, origin }) => {
    const id = await openPair(store, actor, body.userId);
    return { conversation: await readConversation(store, actor.id, origin, id) };
  });
  route(getConversation, async ({ actor, params, origin }) => ({
    conversation: await readConversation(store, actor.id, origin, params.id),
  }));
  route(listConversations, ({ actor, query, origin }) => readInbox(store, actor.id, origin, query));

  route(listMessages, async ({ actor, params, query, origin }) => {
    const { rows, paging, edition } = await readHistory(store, actor.id, params.id, query);
    return { ...paging, edition, messages: await toMessages(store, actor.id, origin, rows) };
  });
  route(sendMessage, async ({ actor, params, body, origin }) => {
    if (body.senderId) assertIsOwn(actor.id, body.senderId);
    const row = await writeMessage(store, actor, params.id, body, {
      isLimited: settings.rateLimit,
    });
    const [message] = await toMessages(store, actor.id, origin, [row]);
    return { message: message as ChatMessage };
  });
  route(markConversationRead, ({ actor, params, body }) =>
    markRead(store, actor, params.id, body.position).then(done),
  );
}
