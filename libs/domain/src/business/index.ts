export { useNow } from '../client/api/server-clock';
export { type Notice, useNotices } from '../client/notices';
export { type BusinessMessages, businessMessages } from '../messages/en/business/catalogue';
export { businessApi, type CallOptions } from './business-api';
export { joinByLink, useInvitationLink, useRecovery } from './joining';
export { type BusinessPlatform, loadBusinessTranslation } from './platform';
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
export { useOwnReviews, useOwnUpdates } from './voice';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
