// Deals and businesses. Nothing else writes them.
export { addBusinessesCommand } from './businesses.command';
export {
  type BusinessRow,
  deleteDemoStock,
  editBusiness,
  findBusiness,
  hasDemo,
  readDetails,
  requireBusiness,
} from './businesses';
export {
  isOnOffer,
  isPublished,
  isShown,
  isUnended,
  isVisible,
  isVisibleBusiness,
  shownImages,
} from './conditions';
export { addDealsCommand } from './deals.command';
export {
  BY_BUSINESS_AND_HEADLINE,
  editDeal,
  endDeals,
  endPastDeals,
  postDeal,
  selectManagedDeals,
  setDealHidden,
  withdrawDeal,
} from './deals';
export {
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  type PriceDrop,
  pricesDropped,
} from './events';
export { importStock } from './importing/import-stock';
export { concludeAbandonedImport, finishImport, inImportTurn } from './importing/import-turn';
export {
  type ImportEntry,
  type ImportOptions,
  type ImportReport,
  type RowNote,
  type RowRecord,
} from './importing/records';
export {
  addPicturesCommand,
  copyOutsidePictures,
  pictureFailures,
} from './pictures/outside-pictures';
export { removeLooseFiles } from './pictures/remove-loose-files';
export {
  isStoredPicture,
  pictureKey,
  type PictureKind,
  pictureVersions,
  readPictureFile,
  removePicture,
  resolvePicture,
  storePicture,
} from './pictures/stored-pictures';
export { removeUnusedUploads, uploadPicture } from './pictures/uploads';
export { type BusinessRecord, checkPosition, type DealRecord, RULES } from './rules';
export { dealScore, setScores } from './scores';
export { inBatches } from './stored-rows';
export { type DayOrder, ordersOf, readDay } from './values/days';
export { readDegrees } from './values/degrees';
export { readMobileNumber } from './values/mobile-number';
export { hoursText, readOpeningHours } from './values/opening-hours';
export {
  Fault,
  plainTyping,
  quote,
  type Read,
  readCategory,
  readStrictly,
  readTyped,
  SHORTENED,
  type Warn,
} from './values/typed-values';
export { categoryCover, coverKey, dealCover, dealImage, toBusiness } from './wire';
export * from './exports-shop';
export * from './exports-till';
export * from './exports-ops';
