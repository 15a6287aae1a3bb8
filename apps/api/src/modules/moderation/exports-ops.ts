export { moderationRoutes } from './moderation.routes';
export { moveReports, reportReviewOf, takeUnmailedReports } from './reports';
