export { findEmptySearches, removeOldSearches } from './explore/empty-searches';
export { findCentresWithDeals } from './region/region.routes';
