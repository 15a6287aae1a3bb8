export * from './auth/auth-layout';
export * from './auth/confirm-email-panel';
export * from './auth/login-panels';
export * from './auth/new-password-panel';
export * from './contact/contact-form';
export * from './contact/footer';
export * from './deals/deal-feed';
export * from './deals/preload-cover';
export * from './elements/use-page-title';
export * from './explore/explore';
export * from './feedback/error-boundary';
export * from './feedback/not-found';
export * from './feedback/on-demand';
export * from './feedback/spinner';
export * from './feedback/toasts';
export * from './landing/feature-carousel';
export * from './landing/features-section';
export * from './landing/hero';
export * from './landing/top-bar';
export * from './notifications/notification-list';
export * from './profile/account-deletion';
export * from './profile/account-security';
export * from './profile/personal-info';
export * from './profile/profile-editor';
export * from './profile/profile-hub';
export * from './profile/support';
export * from './region/region-gate';
export * from './shell/app-shell';
export * from './theme/theme';
export * from './theme/theme-root';
export * from './theme/use-is-wide';
export * from './businesses/business-deals';
export * from './businesses/business-profile';
export * from './community/people-list';
export * from './community/person-profile';
export * from './deals/deal-detail';
export * from './elements/back-button';
export * from './favorites/favorite-list';
export * from './master-detail/master-detail';
export * from './reviews/business-reviews';
export type * from './master-detail/selection';
export * from './groups/group-view';
export * from './groups/invitation';
export * from './groups/my-deals';
export * from './vouchers/voucher-view';
export * from './data-saver/data-saver-choice';
export * from './data-saver/use-data-saver';
export { recoverFromMissingChunks } from './offline/chunk-recovery';
export { forgetDraftsOutside } from './offline/form-drafts';
export * from './alerts/alert-list';
export * from './language/device-language';
export {
  currentPage,
  pushPage,
  replacePage,
  setPageOwner,
  watchPage,
} from './elements/page-history';
