export {
  followBusiness,
  listAlerts,
  removeAlert,
  saveAreaAlert,
  setAlertSwitch,
} from './alerts/alerts.contract';
export type { AlertArea, SavedArea } from './alerts/alerts.schemas';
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
export {
  isOpenAt,
  nairobiWeekday,
  type ServiceHours,
  type Weekday,
  WEEKDAYS,
} from './businesses/service-hours';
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
  type Access,
  type AnswerOf,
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
export { httpRequest, type HttpRequest } from './contracts/http-request';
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
  MAX_PARTICIPANTS,
  MAX_PRICE_FILTER,
  PRICE_STEPS,
  readFilters,
  refusedFilters,
  type Sort,
  SORTS,
} from './deals/deal-filters';
export { type DealPrices, dealSaving } from './deals/deal-saving';
export { type Deal, type DealImage, dealImageSchema, dealSchema } from './deals/deal';
export {
  getDeal,
  getShowcaseDeal,
  listBusinessDeals,
  listFavorites,
  listNearbyDeals,
  recordDealView,
  setDealLiked,
} from './deals/deals.contract';
export type { DealListQuery, FeedQuery } from './deals/deals.schemas';
export { listExploreResults } from './explore/explore.contract';
export type { BusinessMatch, ExploreQuery, ExploreResult } from './explore/explore.schemas';
export { formatDistance, formatNumber, formatPrice } from './formatting/format-number';
export {
  endOfNairobiDay,
  formatDay,
  formatMoment,
  nairobiDay,
  nairobiWallTime,
  startOfNairobiDay,
} from './formatting/format-time';
export { charactersOf, cleanText, cutText, foldText } from './formatting/text';
export { type Group, groupSchema } from './groups/group';
export {
  getGroup,
  getInvitation,
  joinGroup,
  leaveGroup,
  listDealGroups,
  listMyGroups,
  listNearbyGroups,
  startGroup,
} from './groups/groups.contract';
export { limits } from './limits';
export {
  formatMapView,
  type MapView,
  MAX_MAP_MARKERS,
  MAX_MAP_ZOOM,
  ONE_SPOT_METRES,
  readMapView,
} from './map/map-view';
export { listMapMarkers } from './map/map.contract';
export type { MapMarker, MapQuery, MapWindow } from './map/map.schemas';
export { type Messages, messages } from './messages/en/catalogue';
export { type CoreMessages, coreMessages } from './messages/en/core';
export type { ServerMessages } from './messages/en/server';
export {
  type Language,
  LANGUAGE_NAMES,
  loadTranslation,
  pickLanguage,
  reword,
} from './messages/languages';
export { messagesFor, serverMessagesFor, UNSUPPORTED_MESSAGES } from './messages/messages-for';
export {
  deleteNotifications,
  listNotifications,
  markNotificationsRead,
} from './notifications/notifications.contract';
export type { Notification } from './notifications/notifications.schemas';
export {
  editPartnerBusiness,
  editPartnerDeal,
  endPartnerDeal,
  getPartnerBusiness,
  getPartnerDeal,
  listPartnerDeals,
  postPartnerDeal,
  uploadPartnerPicture,
  withdrawPartnerDeal,
} from './partner/partner.contract';
export {
  type BusinessChanges,
  type DealChanges,
  type PartnerDeal,
  partnerDealSchema,
} from './partner/partner.schemas';
export { isOfferPath, LoginPanel, type NotificationTarget, paths, pathTo } from './paths';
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
  toRadians,
} from './region/coordinates';
export { checkRegion, listAreas } from './region/region.contract';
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
export { CODE_ALPHABET, CODE_LENGTH, formatCode, readCode } from './vouchers/voucher-code';
export { type Voucher, VOUCHER_STATUSES, voucherSchema } from './vouchers/voucher';
export {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from './vouchers/vouchers.contract';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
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
  backOfficePaths,
  BUSINESS_HEADER,
  STAFF_ROLES,
  staffLimits,
  type StaffRole,
} from './staff/staff';
export type { BackOfficeAccess } from './contracts/contract';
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
export { voiceLimits } from './voice/voice-limits';
export { type BusinessUpdate, type PartnerReview, voiceForm } from './voice/voice.schemas';
export { newsMessagesFor } from './messages/news-messages';
