import { addFriend, openConversation } from '@synchronia/domain';
import { answerOf, apiClient } from '@synchronia/testing';
import type { Shop } from './open-shop';

/** Makes friends of the shoppers, two by two. Resolves to each one's conversation, by their id. */
export async function pairUp({ server, shoppers }: Shop) {
  const { call } = apiClient(server.url);
  const conversationIds = new Map<string, string>();
  for (const [index, one] of shoppers.entries()) {
    const other = shoppers[index + 1] ?? shoppers[0];
    if (index % 2 || !other) continue;
    await answerOf(call(addFriend, { params: { userId: other.id } }, one.token));
    await answerOf(call(addFriend, { params: { userId: one.id } }, other.token));
    const opened = call(openConversation, { body: { userId: other.id } }, one.token);
    const { _id } = (await answerOf(opened)).conversation;
    conversationIds.set(one.id, _id).set(other.id, _id);
  }
  return conversationIds;
}
