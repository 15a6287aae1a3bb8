import type { Wordings } from './kinds';

export interface MessageDetails {
  message: { conversationId: string; count: number };
}

export const MESSAGE_WORDINGS: Wordings<MessageDetails> = {
  message: (_, { conversationId }, { personName, said }) => ({
    title: personName,
    content: said,
    target: { kind: 'conversation', id: conversationId },
  }),
};
