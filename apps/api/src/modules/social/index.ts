// What shoppers say and ask for: likes, views, reviews and alerts.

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
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
