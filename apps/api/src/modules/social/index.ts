// What shoppers say and ask for, and what businesses say back: likes, reviews, alerts and updates.

export { alertRoutes } from './alerts/alerts.routes';
export { MATCHING_JOB, matchNewDeals, queueNewDeals } from './alerts/match-new-deals';
export {
  addLikes,
  recordView,
  remindOfEndingDeals,
  setLiked,
  tellOfPriceDrops,
} from './likes/likes';
export { isCounted } from './reviews/review-views';
export { reviewRoutes } from './reviews/reviews.routes';
export { addDemoReviews, forgetReviews, setReviewHidden } from './reviews/reviews';
export { findOwnReviews, markMergedReviews, setReply } from './reviews/replies';
export {
  countFollowers,
  deleteUpdate,
  findUpdates,
  moveUpdates,
  postUpdate,
  tellOfUpdates,
  UPDATES_JOB,
} from './updates/updates';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
