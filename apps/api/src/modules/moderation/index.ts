// Reports, and what the operator does about them.

export { addModerationCommands } from './moderation.commands';
export { closeReportsAbout, removeOutdatedReports, reportRoutes } from './reports';
