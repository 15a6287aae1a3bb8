import type { Wordings } from './kinds';

export interface MessageDetails {
  /** One for each unread conversation, which reading takes back. `headline` is the group's, and empty for a pair. */
  message: { conversationId: string; headline: string };
}

export const MESSAGE_WORDINGS: Wordings<MessageDetails> = {
  message: ({ conversations: { notice } }, { conversationId, headline }, { personName, said }) => ({
    title: headline ? notice.inGroup(personName, headline) : personName,
    content: said || notice.content,
    target: { kind: 'conversation', id: conversationId },
  }),
};
