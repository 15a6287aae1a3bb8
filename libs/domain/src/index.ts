/**
 * Entities, forms, call contracts, formatting and words, with neither React nor Redux.
 *
 * @module domain
 */

export {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  saveSearchAlert,
  setAlertSwitch,
} from './alerts/alerts.contract';
export type { AlertArea, SavedArea, SearchAlert } from './alerts/alerts.schemas';
export { areaFilters, areaTitle } from './alerts/describe-area';
export { alertKeyword, searchAlertFor, searchOfAlert } from './alerts/search-alerts';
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
  type Credentials,
  emailForm,
  newPasswordForm,
  passwordChangeForm,
  signInForm,
  type SignUpDetails,
  signUpForm,
} from './auth/auth-forms';
export {
  changePassword,
  checkEmailIsFree,
  checkPassword,
  confirmEmail,
  disownAccount,
  endAllSessions,
  endOtherSession,
  endSession,
  getSession,
  listSessions,
  readConfirmation,
  requestPasswordReset,
  resetPassword,
  sendConfirmation,
  signInWithEmail,
  signUpWithEmail,
} from './auth/auth.contract';
export { getBusiness } from './businesses/businesses.contract';
export { type Business, businessSchema } from './businesses/businesses.schemas';
export { describeDay } from './businesses/describe-day';
export { type Mpesa, MPESA_KINDS } from './businesses/mpesa';
export {
  isOpenAt,
  nairobiWeekday,
  type ServiceHours,
  type Weekday,
  WEEKDAYS,
} from './businesses/service-hours';
export {
  isAllDay,
  isAnyTime,
  isOpenBetween,
  type Span,
  spansOverlap,
  wholeWeek,
} from './businesses/weeks';
export {
  ALERT_SWITCHES,
  type AlertSwitch,
  RATINGS,
  REPORT_KINDS,
  REPORT_REASONS,
  type ReportKind,
  type ReportReason,
  type ReportTarget,
} from './choices';
export { getPerson, listNearbyPeople } from './community/community.contract';
export { type Person, personSchema } from './community/community.schemas';
export {
  AUDIT_ROLES,
  type AuditRole,
  consoleLimits,
  FINDABLE_KINDS,
  type FindableKind,
} from './console/console-limits';
export {
  applySheet,
  checkSheet,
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
export type {
  PlannedChange,
  SheetChoices,
  SheetLayout,
  SheetReport,
  UploadedSheet,
} from './console/sheets.schemas';
export {
  endTestRun,
  inviteTestOperator,
  listTestMail,
  openTestRun,
  readTestLog,
  takeTestSpot,
} from './console/test-runs.contract';
export {
  type Access,
  type AnswerOf,
  type BackOfficeAccess,
  type CallSchemas,
  type Contract,
  defineContract,
  type InputOf,
  type InputPart,
  type RequestOf,
} from './contracts/contract';
export { allContracts } from './contracts/contracts';
export {
  type Detail,
  type ErrorAnswer,
  type Failure,
  FailureError,
  isFailure,
  type PagedList,
  toFailure,
} from './contracts/failure';
export { fieldErrors } from './contracts/field-errors';
export { characterCount, isStorableText } from './contracts/fields';
export { type HttpRequest, httpRequest } from './contracts/http-request';
export { asksForMoney } from './conversations/asks-for-money';
export { conversationLimits } from './conversations/conversation-limits';
export {
  getConversation,
  listConversations,
  listMessages,
  markConversationRead,
  openConversation,
  sendMessage,
} from './conversations/conversations.contract';
export type {
  ChatMessage,
  Conversation,
  MessageCard,
  MessageDraft,
  QuotedMessage,
} from './conversations/conversations.schemas';
export { type Deal, type DealImage, dealImageSchema, dealSchema } from './deals/deal';
export {
  activeFilters,
  arrivesWeakestFirst,
  CATEGORIES,
  type Category,
  CATEGORY_FILTERS,
  categorySlug,
  type DealFilters,
  DEFAULT_FILTERS,
  DISTANCES_METRES,
  ENDING_SOON_HOURS,
  FEED_SWITCHES,
  feedQuery,
  feedRequest,
  areaFeedRequest,
  filterQuery,
  MAX_PARTICIPANTS,
  MAX_PRICE_FILTER,
  PRICE_STEPS,
  readFilters,
  refusedFilters,
  type Sort,
  SORTS,
} from './deals/deal-filters';
export { type DealPrices, dealSaving } from './deals/deal-saving';
export {
  getDeal,
  getShowcaseDeal,
  listBusinessDeals,
  listFavorites,
  listNearbyDeals,
  listShowcaseDeals,
  recordDealView,
  setDealLiked,
} from './deals/deals.contract';
export type { DealListQuery, FeedQuery } from './deals/deals.schemas';
export { smallestSource } from './deals/smallest-source';
export { type PressingFact, pressingFact } from './deals/pressing-fact';
export { listExploreResults, listSearchSuggestions } from './explore/explore.contract';
export type {
  BusinessMatch,
  ExploreQuery,
  ExploreResult,
  SearchSuggestion,
  Understood,
} from './explore/explore.schemas';
export { typoCost, typosForgiven } from './explore/typos';
export {
  changeSearch,
  EXPLORE_FILTERS,
  type ExploreSearch,
  isFiltered,
  readSearch,
  type SearchChanges,
  searchParameters,
  searchQuery,
} from './explore/explore-search';
export { understoodChips } from './explore/understood-chips';
export { addDays, countDays, isDay } from './figures/days';
export { getPartnerStats, listPartnerRedemptions } from './figures/figures.contract';
export type { Figures, Redemption, Stats } from './figures/figures.schemas';
export {
  formatDistance,
  formatMoney,
  formatNumber,
  formatPrice,
  formatPricePerPerson,
} from './formatting/format-number';
export {
  endOfNairobiDay,
  formatDay,
  formatMoment,
  nairobiDay,
  nairobiWallTime,
  startOfNairobiDay,
} from './formatting/format-time';
export { formatClock } from './formatting/format-clock';
export { charactersOf, cleanText, cutText, foldText } from './formatting/text';
export {
  addFriend,
  getFriendship,
  listFriends,
  makeFriendLink,
  openFriendLink,
  removeFriend,
  removeFriendLink,
} from './friends/friends.contract';
export type { Friendship } from './friends/friends.schemas';
export { calendarFile } from './groups/calendar-file';
export { describeGroup } from './groups/describe-group';
export { type Group, groupSchema } from './groups/group';
export { groupLabel } from './groups/group-label';
export {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  listNearbyPlans,
  moveGroup,
  removeFromGroup,
  startGroup,
} from './groups/groups.contract';
export { planForm } from './groups/plan-form';
export {
  type Audience,
  AUDIENCES,
  closestTimeOfDay,
  latestMeetAt,
  type MeetingBounds,
  meetingChoices,
  parseMeetAt,
  planLimits,
  whyNotMeetAt,
} from './groups/plan-rules';
export { meetClockText, meetDayText, meetTimeText } from './groups/plan-time';
export { limits } from './limits';
export {
  formatMapView,
  type MapView,
  MAX_MAP_MARKERS,
  MAX_MAP_ZOOM,
  ONE_SPOT_METRES,
  readMapView,
} from './map/map-view';
export { placeTiles } from './map/place-tiles';
export { listMapMarkers } from './map/map.contract';
export type { MapMarker, MapQuery, MapWindow } from './map/map.schemas';
export { conversationMessagesFor } from './messages/conversation-messages';
export { type Messages, messages } from './messages/en/catalogue';
export { coreMessages, type CoreMessages } from './messages/en/core';
export type { ServerMessages } from './messages/en/server';
export { friendMessagesFor } from './messages/friend-messages';
export {
  type Language,
  LANGUAGE_NAMES,
  loadTranslation,
  pickLanguage,
  reword,
} from './messages/languages';
export { messagesFor, serverMessagesFor, UNSUPPORTED_MESSAGES } from './messages/messages-for';
export { exploreMessagesFor } from './messages/explore-messages';
export { newsMessagesFor } from './messages/news-messages';
export { planMessagesFor } from './messages/plan-messages';
export { pushMessagesFor } from './messages/push-messages';
export { termsMessagesFor } from './messages/terms-messages';
export { listDigestDeals } from './notifications/digest.contract';
export {
  deleteNotifications,
  listNotifications,
  markNotificationsRead,
} from './notifications/notifications.contract';
export type { Notification } from './notifications/notifications.schemas';
export { type NotificationTarget, pathTo } from './notifications/target';
export { listingLimits } from './partner/listing-limits';
export {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  getMpesa,
  getPartnerBusiness,
  getPartnerDeal,
  listPartnerDeals,
  markMpesaSeen,
  pausePartnerDeal,
  postPartnerDeal,
  removeMpesa,
  resumePartnerDeal,
  setMpesa,
  uploadPartnerPicture,
  withdrawPartnerDeal,
} from './partner/partner.contract';
export {
  type BusinessChanges,
  type DealChanges,
  type MpesaChange,
  type PartnerDeal,
  partnerDealSchema,
} from './partner/partner.schemas';
export { isOfferPath, LoginPanel, paths } from './paths';
export { accountDefaults, shownProfile } from './profile/account-defaults';
export {
  createAccount,
  deleteAccount,
  editProfile,
  exportAccount,
  getAccount,
  setHidden,
  setPosition,
  uploadPhoto,
} from './profile/profile.contract';
export {
  type Account,
  accountSchema,
  deletionForm,
  type ProfileDetails,
  profileForm,
} from './profile/profile.schemas';
export { PUSH_SWITCHES, type PushPayload, type PushSwitch } from './push/push';
export {
  endPushSubscription,
  listPushSwitches,
  removePushSubscription,
  savePushSubscription,
  setPushSwitch,
} from './push/push.contract';
export type { DeviceSubscription } from './push/push.schemas';
export {
  type ClientEvents,
  dealFingerprint,
  MAX_WATCHED_DEALS,
  type ServerEvents,
} from './realtime/realtime-events';
export {
  type Area,
  communityRadiusMetres,
  type Coordinates,
  EARTH_RADIUS_METRES,
  EXPLORE_RADIUS_METRES,
  FALLBACK_COORDINATES,
  metresBetween,
  nearestTo,
  roundPosition,
  snapPosition,
  toRadians,
} from './region/coordinates';
export { findAreas } from './region/find-areas';
export { checkRegion, getPublicArea, listAreas } from './region/region.contract';
export {
  deleteOwnReview,
  getOwnReview,
  getReviewStats,
  listReviews,
  saveOwnReview,
} from './reviews/reviews.contract';
export {
  type Review,
  reviewForm,
  reviewSchema,
  type ReviewStats,
  reviewStatsSchema,
} from './reviews/reviews.schemas';
export { blockPerson, listBlocked, sendReport, unblockPerson } from './safety/safety.contract';
export { type ReportDetails, reportForm } from './safety/safety.schemas';
export {
  businessPosition,
  invitationTo,
  mapsLink,
  type SharedLink,
  whatsappLink,
  whatsappShareLink,
} from './share/outside-links';
export { DEFAULT_CONFIG, defaultLinks, type Feature, FEATURES } from './site/config';
export { getConfig, getOpenApi, sendContactMessage } from './site/site.contract';
export { type Config, contactForm, type ContactMessage } from './site/site.schemas';
export {
  backOfficePaths,
  BUSINESS_HEADER,
  STAFF_ROLES,
  staffLimits,
  type StaffRole,
} from './staff/staff';
export {
  confirmStaffEmail,
  editOwnStaff,
  endOperatorSession,
  endStaffSession,
  getOperatorSession,
  getStaffSession,
  getTeam,
  inviteToTeam,
  linkTeamMember,
  readStaffLink,
  removeFromTeam,
  requestStaffRecovery,
  revokeDevice,
  sendStaffEmailCode,
  startStaffSession,
} from './staff/staff.contract';
export {
  emailCodeForm,
  type Membership,
  teamInvitationForm,
  type TeamMember,
} from './staff/staff.schemas';
export {
  checkPartnerVoucher,
  getPartnerToday,
  redeemPartnerVoucher,
  undoPartnerRedemption,
} from './till/till.contract';
export type { TillVoucher, Today } from './till/till.schemas';
export { voiceLimits } from './voice/voice-limits';
export {
  deletePartnerUpdate,
  deleteReply,
  listPartnerReviews,
  listPartnerUpdates,
  listUpdates,
  postPartnerUpdate,
  replyToReview,
  reportPartnerReview,
} from './voice/voice.contract';
export { type BusinessUpdate, type PartnerReview, voiceForm } from './voice/voice.schemas';
export {
  isValidAt,
  nextValidAt,
  validText,
  voucherEndsAt,
  weekMomentText,
} from './vouchers/valid-hours';
export { type Voucher, VOUCHER_STATUSES, voucherSchema } from './vouchers/voucher';
export {
  CODE_ALPHABET,
  CODE_LENGTH,
  formatCode,
  isWellFormedCode,
  readCode,
} from './vouchers/voucher-code';
export {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from './vouchers/vouchers.contract';
export type {
  BrowsingPlace,
  CachedAnswer,
  FirstScreen,
  PageRenderer,
} from './first-screen/first-screen';
export { formatPlaceCookie, PLACE_COOKIE, readPlaceCookie } from './first-screen/place-cookie';
export { visitorMessagesFor } from './messages/visitor-messages';
export { type AreaPage, areaSlug, readAreaPage, readPageNumber } from './visitors/area-page';
export { type Intent, loginFor, pageOfIntent, readIntent } from './visitors/intent';
export {
  getPublicBusiness,
  getPublicDeal,
  getPublicReviewStats,
  listPublicBusinessDeals,
  listPublicDealGroups,
  listPublicDeals,
  listPublicResults,
  listPublicReviews,
  listPublicSuggestions,
  listPublicUpdates,
} from './visitors/visitors.contract';
