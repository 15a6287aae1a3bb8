/**
 * The shopper's store, session, realtime and headless hooks.
 *
 * @module client
 */

export type { Detail, PagedList } from '../contracts/failure';
export { useAlertActions, useAlerts } from './alerts';
export { api } from './api/base-api';
export { callServer, newIdempotencyKey, type Transport } from './api/send';
export { useNow } from './api/server-clock';
export {
  type AuthStep,
  choosePassword,
  mailNewConfirmation,
  sendPasswordReset,
  signIn,
  signInToDemo,
  signUp,
  useAuth,
} from './auth/auth-steps';
export { createBuiltInIdentity } from './auth/built-in-identity';
export {
  useConfirmationLink,
  useEmailConfirmation,
  useUnconfirmedAccount,
} from './auth/email-confirmation';
export { forgetSession, restoreSession, signOut, useIsVisitor, useSession } from './auth/session';
export type { SessionState } from './auth/session.slice';
export {
  replacePassword,
  signOutEverywhere,
  useAccountSecurity,
} from './auth/use-account-security';
export { businessesApi, useBusiness, useBusinessDeals, useOpenNow } from './businesses';
export { communityApi, useNearbyPeople, usePerson } from './community';
export { useConversations, useOpenConversation } from './conversations/inbox';
export type { UnsentMessage } from './conversations/outbox-storage';
export { useUnreadMessages } from './conversations/unread';
export {
  useConversation,
  useConversationMessages,
  useHistory,
  useOutbox,
} from './conversations/use-conversation';
export { useDayName } from './conversations/use-day-name';
export {
  dealsApi,
  prefetchFeed,
  useAreaFeed,
  useDeal,
  useDealFeed,
  useRecordView,
} from './deals/deals';
export { setLiked, useLike } from './deals/likes';
export { useDigest } from './digest';
export {
  exploreApi,
  useExplore,
  useExploreMessages,
  useKeywordDraft,
  useRecentSearches,
  useSearch,
} from './explore';
export { favoritesApi, useFavorites } from './favorites';
export { FirstScreenContext, useWhileFirstDrawn } from './first-screen';
export {
  useFriendActions,
  useFriendLink,
  useFriendMessages,
  useFriends,
  useFriendship,
  useOwnFriendLink,
} from './friends';
export {
  groupsApi,
  useCountdown,
  useDealGroups,
  useGroup,
  useGroupActions,
  useInvitation,
  useMyGroups,
  useNearbyGroups,
} from './groups';
export { useMapMarkers } from './map';
export { useHappeningMessages, useMeetTime, useNearbyPlans } from './nearby-plans';
export { type Notice, useNotices } from './notices';
export { notificationsApi, useNotifications, useUnreadCount } from './notifications';
export { isBusy, useIsOffline } from './offline/connection';
export { keepOfflineCopy } from './offline/keep-offline-copy';
export { prefetchOwnLists } from './offline/prefetch-own-lists';
export { watchConnection } from './offline/watch-connection';
export { openFirstScreen, resumeFirstScreen } from './open-first-screen';
export { type PhoneEvents, runOnPhone } from './phone';
export {
  isNamedIn,
  type MeetingLimits,
  type PlanRequest,
  seatsOf,
  useMeetingChoices,
  usePlanActions,
  usePlanMessages,
} from './plans';
export type { Identity, IdentityProvider, KeyValueStorage, Platform } from './platform';
export { accountApi, switchLanguage } from './profile/account';
export { eraseAccount, useAccountRefresh, useProfile } from './profile/profile';
export { type PhotoDraft, usePhotoDraft } from './profile/use-photo-draft';
export { useDevicePush, usePushMessages, usePushOffer, usePushSwitches } from './push';
export { type PushDevice, type PushState, renewPush } from './push-device';
export { keepRealtime } from './realtime/keep-realtime';
export {
  type BrowsingPosition,
  regionApi,
  useAreaChoice,
  useAreas,
  useBrowsingPosition,
} from './region/browsing-area';
export { useAreaSearch, useNearestAreaName } from './region/area-search';
export { useRegionGate } from './region/region-gate';
export { reviewsApi, useFirstReviews, useOwnReview, useReviews, useReviewStats } from './reviews';
export { type NamedPerson, useBlockedPeople, useBlocking, useReport } from './safety';
export { useSearchAlert } from './search-alert';
export { useSearchSuggestions } from './search-suggestions';
export { useShowcase } from './showcase';
export { configApi, contactApi, useConfig, useHasPlans } from './site';
export { type ClientState, type ClientStore, createClientStore, type Thunk } from './store';
export { useMessages } from './store-hooks';
export { useBusinessUpdates } from './updates';
export {
  useFinishIntent,
  useHasSignedIn,
  useIntentSubject,
  usePublicArea,
  useVisitorMessages,
} from './visitors';
export { useVoucherWait } from './voucher-wait';
export { useVoucher, useVoucherActions, useVouchers, vouchersApi } from './vouchers';
