// Reports, and what the operator does about them.

export { addModerationCommands } from './moderation.commands';
export { closeReportsAbout, removeOutdatedReports, reportRoutes } from './reports';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
