export { applicationLimits } from './applications/application-limits';
export {
  approveApplication,
  declineApplication,
  findLikelyTwins,
  listApplications,
  sendApplication,
} from './applications/applications.contract';
export {
  type Application,
  type ApplicationDetails,
  applicationForm,
  declineForm,
  type NearbyPlace,
} from './applications/applications.schemas';
export {
  AUDIT_ROLES,
  type AuditRole,
  consoleLimits,
  FINDABLE_KINDS,
  type FindableKind,
} from './console/console-limits';
export {
  applySheet,
  closeMessage,
  disableReported,
  disableUser,
  discardSheet,
  dismissOpenReport,
  enableUser,
  findOpsBusinesses,
  findOpsDeals,
  findOpsReviews,
  findOpsUsers,
  getMarketWeek,
  getQueueSizes,
  getSheet,
  hideDeal,
  hideReported,
  hideReview,
  listAuditEntries,
  listOpenMessages,
  listOpenReports,
  listSheets,
  mergeTwin,
  removeOpsBusiness,
  restoreOpsBusiness,
  sendOwnerLink,
  unhideDeal,
  unhideReview,
  uploadSheet,
} from './console/console.contract';
export type { AuditEntry, MarketWeek } from './console/overview.schemas';
export type { OpenMessage, OpenReport } from './console/queues.schemas';
export { type FoundBusiness, type FoundRecord, ownerLinkForm } from './console/records.schemas';
export type { PlannedChange, SheetReport, UploadedSheet } from './console/sheets.schemas';
