/**
 * The store and headless hooks for a business, its till and the operator's console.
 *
 * @module business
 */

export { useNow } from '../client/api/server-clock';
export { type Notice, useNotices } from '../client/notices';
export { businessMessages, type BusinessMessages } from '../messages/en/business/catalogue';
export { useLikelyTwins, usePinSources, useSendApplication } from './applying';
export { businessApi, type CallOptions } from './business-api';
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
export { useColumnChoices } from './column-choices';
export { isSheetAtWork, useSheet, useSheets } from './console-sheets';
export { type DealFields, previewDeal, readAmount } from './deal-fields';
export { type DealForm, type DealTask, useDealForm } from './deal-form';
export { type DraftPhoto, type DraftPhotos, MAX_DRAFT_PHOTOS } from './draft-photos';
export {
  dayText,
  figureText,
  type Measure,
  MEASURES,
  shortFigure,
  useRedemptionsCsv,
  useWeekStats,
} from './figures/figures';
export { joinByLink, useInvitationLink, useRecovery } from './joining';
export { useDealActions, useOwnDeal, useOwnDeals } from './own-deals';
export { useMpesa } from './own-mpesa';
export { type OwnBusiness, useOwnBusiness, usePageForm, usePagePicture } from './own-page';
export { type BusinessPlatform, loadBusinessTranslation } from './platform';
export { previewCoverPath } from './preview-cover';
export { restoreSession, useDeviceSession, useStaff } from './session';
export {
  type BusinessState,
  type BusinessStore,
  type BusinessThunk,
  createBusinessStore,
} from './store';
export {
  callAsDevice,
  useBusinessDispatch,
  useBusinessMessages,
  useCall,
  usePlatform,
} from './store-hooks';
export { useOwnDetails, useTeam } from './team';
export type { ShownVoucher, TillScreen, Verdict } from './till/till-screen';
export { useToday } from './till/today';
export { type Till, useCodeEntry, useTill, useUndoTimeLeft } from './till/use-till';
export { useOwnReviews, useOwnUpdates } from './voice';
export { fromWeekRules, toggleDay, type WeekRule } from './week-rules';
