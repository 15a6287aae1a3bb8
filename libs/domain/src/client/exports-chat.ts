export { useConversations, useOpenConversation } from './conversations/inbox';
export { useUnreadMessages } from './conversations/unread';
export type { UnsentMessage } from './conversations/outbox-storage';
export {
  useConversation,
  useConversationMessages,
  useHistory,
  useOutbox,
} from './conversations/use-conversation';
