// Read models: the feed, search, the map, people nearby, lists and public pages.

export { businessRoutes } from './businesses/businesses.routes';
export { communityRoutes } from './community/community.routes';
export { dealRoutes } from './deals/deals.routes';
export { followDeals } from './deals/live-deals';
export { refreshScores } from './deals/refresh-scores';
export { exploreRoutes } from './explore/explore.routes';
export { favoriteRoutes } from './favorites/favorites.routes';
export { mapRoutes } from './map/map.routes';
export { notificationListRoutes } from './notifications/notifications.routes';
export { regionRoutes } from './region/region.routes';
export { serveAppPreviews } from './share/serve-app-previews';
export { serveSharePages } from './share/serve-share-pages';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
