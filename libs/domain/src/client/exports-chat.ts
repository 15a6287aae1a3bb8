export { useConversations, useOpenConversation, useUnreadMessages } from './conversations/inbox';
export type { UnsentMessage } from './conversations/outbox-storage';
export {
  useConversation,
  useConversationMessages,
  useHistory,
  useOutbox,
} from './conversations/use-conversation';
