export const friends = {};

export const friendsServer = {
  notYourself: 'You cannot be your own friend',
  tooManyRequests: (limit: number) =>
    `You can send ${limit} friend requests a day. Try again tomorrow.`,
  linkNotFound: 'This link no longer works. Ask your friend for a new one.',
  requested: {
    title: (name: string) => `${name} wants to be your friend`,
    content: 'Friends can send each other messages. If you decline, they are not told.',
  },
  accepted: {
    title: (name: string) => `${name} is now your friend`,
    content: 'Say hello, or send them a deal.',
  },
};
