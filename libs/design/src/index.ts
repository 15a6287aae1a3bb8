export { BusinessLogo } from './deals/business-logo';
export { DealCardLayout } from './deals/deal-card-layout';
export { DealFacts, DealKind, DealPrice, isGone, SavingBadge } from './deals/deal-terms';
export { OfferPaths, useOfferPaths } from './deals/offer-paths';
export { DesignRoot, MessagesProvider, useCoreMessages, useReworded } from './design-root';
export {
  ActionButton,
  BusyButton,
  OutsideButton,
  QuietButton,
  TextButton,
} from './elements/buttons';
export { Carousel } from './elements/carousel';
export { ChoiceChip, greenTag, Tag } from './elements/chips';
export { ConfirmDialog, DialogFrame } from './elements/dialogs';
export { DetailHeading, PageHeading, usePageTitle } from './elements/headings';
export { IconAction } from './elements/icon-action';
export { LanguageChoice } from './elements/language-choice';
export { FollowLink, Link } from './elements/link';
export {
  IconRow,
  ListRow,
  type RowLink,
  rowList,
  RowSkeletons,
  useRemoval,
} from './elements/list-row';
export { Brand, Icon } from './elements/marks';
export { BackButton, MasterDetail, type Selection } from './elements/master-detail';
export {
  currentPage,
  pushPage,
  replacePage,
  setPageOwner,
  useCloseOnBack,
  watchPage,
} from './elements/page-history';
export { PageRouter, ServerAddress, usePage } from './elements/page-router';
export { QrCode } from './elements/qr-code';
export { Reply, StarRow } from './elements/review-parts';
export { AtWidth, useIsWide } from './elements/screen-width';
export { Hint, SectionHeading } from './elements/section-text';
export { recoverFromMissingChunks } from './feedback/chunk-recovery';
export { EmptyState } from './feedback/empty-state';
export { ErrorBoundary } from './feedback/error-boundary';
export { OnDemand, useOverlay } from './feedback/on-demand';
export {
  DetailStates,
  FailureState,
  ListStates,
  NotFound,
  NothingYet,
} from './feedback/query-states';
export { Skeleton } from './feedback/skeleton';
export { Spinner } from './feedback/spinner';
export { Toasts, useToast } from './feedback/toasts';
export { choiceRow } from './forms/choice-row';
export { DraftDialog } from './forms/draft-dialog';
export { Field, SelectField } from './forms/field';
export { Form, SubmitButton } from './forms/form';
export { forgetDraftsOutside } from './forms/form-drafts';
export { FormField, PasswordField, RadioChoice, RadioGroup } from './forms/form-fields';
export { shrinkPhoto } from './forms/shrink-photo';
export { SwitchRow } from './forms/switch-row';
export { useEarlyValue } from './forms/use-early-value';
export { lazyScreen, loadScreen } from './theme/lazy-screen';
export { looks } from './theme/looks';
export { MaterialTheme } from './theme/material-theme';
export { clampLines, pageColumn, panel, row, visuallyHidden } from './theme/mixins';
export { colours, fonts, when } from './theme/tokens';
