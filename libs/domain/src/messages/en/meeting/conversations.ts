export const conversations = {
  title: 'Messages',
  empty: 'No conversations yet. Write to a friend, or join a plan with your name.',
  findFriends: 'Find friends',
  prompt: 'Choose a conversation. Only friends and the people in your plans can write to you.',
  unread: (count: number) => `${count} unread`,
  noMessages: 'No messages yet',
  you: 'You',
  cards: { deal: 'A deal', group: 'An invitation' },
  conversation: 'Conversation',
  seePlan: 'See the plan',
  seeProfile: 'See profile',
  history: 'Message history',
  start: {
    pair: 'Say hello, or send a deal from its page.',
    group: 'Agree on the details here. Everyone who joins by name can read all of it.',
  },
  needsConnection: 'Earlier messages need a connection. What you write is sent when it is back.',
  today: 'Today',
  yesterday: 'Yesterday',
  toLatest: 'Go to the latest message',
  write: 'Write a message',
  send: 'Send',
  tooLong: (over: number, limit: string) => `A message holds ${limit} characters. Remove ${over}.`,
  confirmFirst: 'Confirm your email to send messages.',
  refusals: {
    'not-friends': 'You are no longer friends, so this conversation can only be read.',
    'conversation-closed': 'This plan is over, so its conversation can only be read.',
  },
  waiting: 'Waiting',
  notSent: 'Not sent',
  tryAgain: 'Try again',
  discard: 'Discard',
  caution:
    'Careful: nobody pays another member. You pay the business, at the place. Report anyone who asks you for money.',
  card: {
    gone: { deal: 'This deal is no longer available', group: 'This plan is no longer available' },
    over: { deal: 'Ended', group: 'Closed' },
    each: 'each',
    seatsLeft: (count: number) =>
      count === 0 ? 'Full' : count === 1 ? '1 seat left' : `${count} seats left`,
  },
  menu: {
    open: (name: string) => `Report or block ${name}`,
    title: (name: string) => `Message from ${name}`,
    report: 'Report this message',
    reportLast: 'Report the last message',
    shared: 'The Synchronia team will see it, with up to three messages on each side of it.',
    block: (name: string) => `Block ${name}`,
    blockQuestion:
      'A block hides their messages and ends your conversation with them, so report this one first if it is abusive. They are not told.',
    reportAndBlock: 'Report, then block',
    onlyBlock: 'Block without reporting',
  },
  message: 'Message',
  messageFriend: 'Send a message',
  share: {
    open: { deal: 'Send to a friend', group: 'Invite friends' },
    noFriends: 'Friends whom you add will show here.',
    sendTo: (name: string) => `Send to ${name}`,
    sent: 'Sent',
  },
};

export const conversationsServer = {
  notFound: 'This conversation is not available',
  messageNotFound: 'This message is not available',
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
