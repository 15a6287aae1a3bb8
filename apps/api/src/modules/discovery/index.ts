// Read models: the feed, search, the map, people nearby, lists and public pages.
export { searchAlertRoutes } from './alerts/search-alerts.routes';
export { businessRoutes } from './businesses/businesses.routes';
export { communityRoutes } from './community/community.routes';
export { dealRoutes } from './deals/deals.routes';
export { followDeals } from './deals/live-deals';
export { refreshScores } from './deals/refresh-scores';
export { findEmptySearches, removeOldSearches } from './explore/empty-searches';
export { exploreRoutes } from './explore/explore.routes';
export { favoriteRoutes } from './favorites/favorites.routes';
export { mapRoutes } from './map/map.routes';
export { recountMap } from './map/recount-map';
export { digestRoutes } from './notifications/digest.routes';
export {
  findUnreadNotifications,
  notificationListRoutes,
} from './notifications/notifications.routes';
export { findAreas, findCentresWithDeals, regionRoutes } from './region/region.routes';
export { missingPage } from './share/notice-pages';
export { areaHead, businessHead, dealHead, invitationHead, siteHead } from './share/page-heads';
export { sendNotice, serveSharePages } from './share/serve-share-pages';
