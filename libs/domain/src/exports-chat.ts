export { asksForMoney } from './conversations/asks-for-money';
export { conversationLimits } from './conversations/conversation-limits';
export {
  getConversation,
  listConversations,
  listMessages,
  markConversationRead,
  openConversation,
  sendMessage,
} from './conversations/conversations.contract';
export type {
  ChatMessage,
  Conversation,
  MessageCard,
  MessageDraft,
  QuotedMessage,
} from './conversations/conversations.schemas';
