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
export { businessActionRoutes } from './console/business-actions';
export { findingRoutes } from './console/find-records';
export { mailOperator } from './console/mail-operator';
export { marketWeekRoutes } from './console/market-week';
export { queueRoutes } from './console/queues';
export { runSheetUploads, SHEETS_JOB } from './sheet-uploads/run-sheet-uploads';
export { removeOldSheets, sheetUploadRoutes } from './sheet-uploads/sheet-uploads.routes';
