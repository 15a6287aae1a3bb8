export { ConversationList, ConversationPrompt } from './conversations/conversation-list';
export { ConversationScreen } from './conversations/conversation-screen';
