import type { Conversation } from '../../conversations/conversations.schemas';
import { DETAIL_OPTIONS, usePages } from '../api/queries';
import { useOutcome } from '../notices';
import { conversationsApi } from './conversations-api';

const itemsOf = (page: { conversations: Conversation[] }) => page.conversations;

/** The user's conversations, the latest first. */
export const useConversations = () =>
  usePages(conversationsApi.useListConversationsInfiniteQuery({}, DETAIL_OPTIONS), itemsOf);

/** `open` resolves to the id of the conversation with a friend, or to undefined once the shopper has been told why not. */
export function useOpenConversation() {
  const outcome = useOutcome();
  const [start, { isLoading }] = conversationsApi.useOpenConversationMutation();
  return {
    isBusy: isLoading,
    open: async (userId: string) => (await outcome(start({ body: { userId } })))?.conversation._id,
  };
}
