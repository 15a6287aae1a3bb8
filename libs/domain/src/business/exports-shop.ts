export { type DealFields, previewDeal, readAmount } from './deal-fields';
export { type DealForm, type DealTask, useDealForm } from './deal-form';
export { type DraftPhoto, type DraftPhotos, MAX_DRAFT_PHOTOS } from './draft-photos';
export { useDealActions, useOwnDeal, useOwnDeals } from './own-deals';
export { useMpesa } from './own-mpesa';
export { type OwnBusiness, useOwnBusiness, usePageForm, usePagePicture } from './own-page';
export { fromWeekRules, toggleDay, type WeekRule } from './week-rules';
