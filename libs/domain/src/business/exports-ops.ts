export { useLikelyTwins, usePinSources, useSendApplication } from './applying';
export {
  type Queue,
  useApplicationQueue,
  useMessageQueue,
  useQueueSizes,
  useReportQueue,
} from './console-queues';
export {
  useAuditLog,
  useFoundBusinesses,
  useFoundRecords,
  useMarketWeek,
  useRecordActions,
} from './console-records';
export { isSheetAtWork, useSheet, useSheets } from './console-sheets';
