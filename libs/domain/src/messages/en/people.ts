export const community = {
  title: 'Community',

  prompt: 'Choose someone to see their profile',
  empty: 'Nobody else is within 50 km yet. Try another area.',
  noLocation: 'We cannot show people near you without your location.',
  online: 'Online',
  verified: 'Verified',

  away: (distance: string) => `About ${distance} away`,
  downloadApp: 'Download the app for more features',
  yourLocationOff: 'Your location is off',
};

export const reportReasons = {
  scam: 'A scam or a fake',
  offensive: 'Offensive or harassing',
  misleading: 'Wrong or misleading',
  spam: 'Spam',
  other: 'Something else',
};

export const safety = {
  report: { user: 'Report this person', review: 'Report this review', deal: 'Report this deal' },
  reportReviewBy: (username: string) => `Report the review by ${username}`,
  reason: 'What is wrong?',
  reasons: reportReasons,
  details: 'Tell us more (optional)',
  confidential: 'Only the Synchronia team sees who sent a report.',
  send: 'Send report',
  sent: 'Thank you. Your report was sent.',
  block: 'Block',
  blockWriter: 'Block the writer',
  blocked: (username: string) => `You blocked ${username}`,
  blockedToast: (username: string) => `You blocked ${username}. Undo it in your profile.`,
  blockEffect: 'You no longer see each other in community, search or reviews. They are not told.',
  unblock: 'Unblock',
  unblockPerson: (username: string) => `Unblock ${username}`,
  unblocked: (username: string) => `You unblocked ${username}.`,
  blockedPeople: 'Blocked people',
  noneBlocked: 'You have blocked nobody.',
};
