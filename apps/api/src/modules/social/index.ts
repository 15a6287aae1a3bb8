// What shoppers say and ask for, and what businesses say back: likes, reviews, alerts and updates.
export { saveArea } from './alerts/alerts';
export { alertRoutes } from './alerts/alerts.routes';
export { getDigest } from './alerts/digests';
export { MATCHING_JOB, matchNewDeals, queueNewDeals } from './alerts/match-new-deals';
export {
  addLikes,
  addViews,
  recordView,
  remindOfEndingDeals,
  setLiked,
  tellOfPriceDrops,
} from './likes/likes';
export { moveFollowers, moveReviews } from './move-to-kept-business';
export { findOwnReviews, setReply } from './reviews/replies';
export { addDemoReviews, forgetReviews, setReviewHidden } from './reviews/reviews';
export { reviewRoutes } from './reviews/reviews.routes';
export {
  countFollowers,
  deleteUpdate,
  findUpdates,
  moveUpdates,
  postUpdate,
  tellOfUpdates,
  UPDATES_JOB,
} from './updates/updates';
