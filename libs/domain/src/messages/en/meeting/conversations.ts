export const conversations = {};

export const conversationsServer = {
  notFound: 'This conversation is not available',
  refusals: {
    'not-friends': 'Only friends can send each other messages',
    'conversation-closed': 'This plan is over, so its conversation can only be read',
  },
  empty: 'Write a message, or choose a deal to send',
  oneCard: 'Send a deal or a group, not both',
  tooMany: (limit: number) => `You can send ${limit} messages a minute. Wait a moment.`,
  notice: {
    inGroup: (name: string, headline: string) => `${name} in “${headline}”`,
    content: 'Sent a new message.',
  },
};
