// Deals and businesses. Nothing else writes them.

export { type BusinessRow, isVisibleBusiness, requireBusiness, toBusiness } from './businesses';
export { endPastDeals, setDealHidden, setScores, withdrawDeal } from './change-deals';
export { categoryCover, coverKey, dealCover } from './covers';
export { isOnOffer, isShown, isUnended, isVisible, shownImages } from './deal-conditions';
export { dealScore } from './deal-score';
export {
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  type PriceDrop,
  pricesDropped,
} from './events';
export { copyOutsidePictures } from './pictures/copy-outside-pictures';
export { outsidePicturesRepository, pictureFailures } from './pictures/outside-pictures.repository';
export { addPicturesCommand } from './pictures/pictures.command';
export { removeLooseFiles } from './pictures/remove-loose-files';
export { applyBusinessEdits, withoutOutcome } from './upkeep/apply-business-edits';
export { businessUpkeepRepository, type KeptBusiness } from './upkeep/business-upkeep.repository';
export { addBusinessesCommand } from './upkeep/businesses.command';
export { counted } from './upkeep/counted';
export { dealUpkeepRepository, type KeptDeal } from './upkeep/deal-upkeep.repository';
export { addDealsCommand } from './upkeep/deals.command';
export { findBusiness } from './upkeep/find-business';
