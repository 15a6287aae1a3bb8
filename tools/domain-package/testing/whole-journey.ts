const deals = Number(process.env.DEAL_COUNT);

/** What `shopper-journey.js` prints when every step has worked. */
export const WHOLE_JOURNEY = {
  session: 'signedIn',
  hasPaged: true,
  deals,
  isLiked: true,
  notification: 'group-complete',
  swahili: 'sw',
};
