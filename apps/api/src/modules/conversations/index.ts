// What friends, and the named members of a group, write to each other.
export { conversationRoutes } from './conversations.routes';
export { markRead } from './inbox';
export { enterGroup, leaveGroup, openPair, partWriters, withdrawWriter } from './members';
export { quoteAround, setMessageHidden, wordsOfMessage } from './reported';
export { removeOldMessages } from './retention';
export { writeMessage } from './writing';
export { forgetConversations } from './forget-conversations';
