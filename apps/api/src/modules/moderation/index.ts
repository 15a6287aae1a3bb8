// Reports, and what the operator does about them.
export { addModerationCommands } from './moderation.commands';
export { moderationRoutes } from './moderation.routes';
export {
  closeReportsAbout,
  moveReports,
  removeOutdatedReports,
  reportReviewOf,
  reportRoutes,
  takeUnmailedReports,
} from './reports';
