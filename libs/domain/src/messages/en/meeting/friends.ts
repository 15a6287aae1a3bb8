export const friends = {
  sections: 'Parts of the community',
  tabs: { nearby: 'Nearby', friends: 'Friends', plans: 'Plans' },
  waiting: (count: number) => (count === 1 ? '1 request waiting' : `${count} requests waiting`),
  incoming: 'Requests',
  accepted: 'Your friends',
  outgoing: 'You asked',
  none: 'You have no friends here yet. Ask someone nearby, or share your link.',
  findPeople: 'See people nearby',
  more: 'Show more',
  add: 'Add friend',
  accept: 'Accept',
  decline: 'Decline',
  withdraw: 'Cancel request',
  remove: 'Remove friend',
  /** An action's name for a screen reader, where several people are listed. */
  about: (action: string, name: string) => `${action}: ${name}`,
  states: { outgoing: 'Request sent', accepted: 'Friends', incoming: 'Wants to be your friend' },
  declined: (name: string) => `Declined. ${name} is not told.`,
  nowFriends: (name: string) => `You and ${name} are now friends.`,
  removeQuestion: (name: string) =>
    `You and ${name} will no longer be able to write to each other. They are not told.`,
  confirmRemove: 'Yes, remove',
  keep: 'Stay friends',
  confirmFirst: 'Confirm your email to send friend requests.',
  confirmTitle: 'Confirm your email',
  link: {
    title: 'Share your link',
    hint: 'Whoever opens it and signs in sees your profile, and can ask to be your friend.',
    invitation: 'Add me on Synchronia, and we can team up for group prices.',
    whatsapp: 'Send on WhatsApp',
    renew: 'Make a new link',
    renewed: 'Your old link no longer works.',
    own: 'This is your own link. Send it to a friend.',
  },
};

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
