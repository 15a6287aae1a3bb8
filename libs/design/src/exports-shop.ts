export { BusinessLogo } from './deals/business-logo';
export { DealCardLayout } from './deals/deal-card-layout';
export { DealFacts, DealKind, DealPrice, GoneTag, isGone, SavingBadge } from './deals/deal-terms';
export { shrinkPhoto } from './forms/shrink-photo';
