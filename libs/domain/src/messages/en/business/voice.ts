import { formatNumber } from '../../../formatting/format-number';
import { voiceLimits } from '../../../voice/voice-limits';
import { reportReasons } from '../people';

export const voice = {
  summary: (rating: string, count: number) =>
    `${rating} out of 5, from ${count === 1 ? '1 review' : `${formatNumber(count)} reviews`}`,
  stars: (rating: number) => `${rating} out of 5 stars`,
  filter: 'Which reviews',
  all: 'All',
  unanswered: 'Not answered',
  noReviews: 'No reviews yet. Ask a happy customer to write the first.',
  allAnswered: 'You have answered every review.',
  usedVoucher: 'Used a voucher here',
  reply: 'Reply',
  editReply: 'Edit reply',
  yourReply: 'Your reply',
  replyHint: 'Every shopper can read it, and the writer is told.',
  sendReply: 'Post reply',
  replied: 'Your reply is on your page.',
  deleteReply: 'Delete reply',
  replyDeleted: 'Your reply is deleted.',
  report: 'Report',
  reportTitle: 'Report this review',
  reason: 'What is wrong?',
  reasons: reportReasons,
  details: 'Tell us more (optional)',
  reportHint:
    'It stays on your page until we have looked. A low rating alone is no reason to hide it.',
  sendReport: 'Send report',
  reportSent: 'Thank you. We will look at it.',
  reported: 'Reported',
  newUpdate: 'What is new?',
  updateExample: 'We are open until 9 pm all through December.',
  reach: (count: number) =>
    `It shows on your page${count ? `, and ${count === 1 ? 'your 1 follower is' : `your ${formatNumber(count)} followers are`} told` : ''}.`,
  post: 'Post update',
  posted: 'Your update is on your page.',
  noUpdates: 'You have posted no update yet.',
  deleteUpdate: 'Delete',
  deleteTitle: 'Delete this update?',
  deleteQuestion: "It leaves your page and your followers' notifications.",
  updateDeleted: 'The update is deleted.',
};

export const voiceServer = {
  updateTitle: (business: string) => `News from ${business}`,
  replyTitle: (business: string) => `${business} replied to your review`,
  updateNotFound: 'This update was not found.',
  tooManyUpdates: `A business may post ${voiceLimits.updatesPerDay} updates in 24 hours. Try again later.`,
};
