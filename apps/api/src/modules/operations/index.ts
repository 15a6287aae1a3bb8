// Running an installation: backups, the doctor, the demo and the contact form.
export { applyingRoutes } from './applications/applying';
export { decidingRoutes, moveClaims, removeDecidedApplications } from './applications/deciding';
export {
  type AuditedAction,
  auditRoutes,
  forgetAuditedUser,
  isRecordId,
  recordAction,
  removeOldAuditEntries,
} from './audit/audit-log';
export { addBackupCommands } from './backup/backup.command';
export { businessActionRoutes } from './console/business-actions';
export { findingRoutes } from './console/find-records';
export { mailOperator } from './console/mail-operator';
export { marketWeekRoutes } from './console/market-week';
export { queueRoutes } from './console/queues';
export { addMessagesCommand, contactRoutes, eraseContactMessages } from './contact/contact';
export { clearDemoTraces } from './demo/clear-demo-traces';
export { keepDemoFriends } from './demo/demo-friends';
export { keepDemoGroups } from './demo/demo-groups';
export { loadDemo, shouldLoadDemo } from './demo/load-demo';
export { addDemoCommand } from './demo/remove-demo';
export { addSchemaStateCommand } from './doctor/check-database';
export { addDoctorCommand } from './doctor/doctor.command';
export { runSheetUploads, SHEETS_JOB } from './sheet-uploads/run-sheet-uploads';
export { removeOldSheets, sheetUploadRoutes } from './sheet-uploads/sheet-uploads.routes';
export { endAbandonedTestRuns, testRunRoutes } from './test-runs/test-runs';
