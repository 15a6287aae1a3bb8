// Deals and businesses. Nothing else writes them.
export { addListedBusiness, findSimilarNearby } from './add-business';
export {
  editBusiness,
  findBusiness,
  hasDemo,
  readDetails,
  removeBusiness,
  requireBusiness,
  restoreBusiness,
} from './businesses';
export { deleteDemoStock, deleteTestStock } from './delete-stock';
export { addBusinessesCommand } from './businesses.command';
export {
  isOnOffer,
  isPublished,
  isShown,
  isUnended,
  isVisible,
  isVisibleBusiness,
  shownImages,
} from './conditions';
export {
  BY_BUSINESS_AND_HEADLINE,
  editDeal,
  endDeals,
  endPastDeals,
  postDeal,
  postOnce,
  selectManagedDeals,
  setDealHidden,
  withdrawDeal,
} from './deals';
export { addDealsCommand } from './deals.command';
export {
  dealsChanged,
  dealsPublished,
  dealWithdrawn,
  type PriceDrop,
  pricesDropped,
} from './events';
export { importStock } from './importing/import-stock';
export { concludeAbandonedImport, finishImport, inImportTurn } from './importing/import-turn';
export { keptBusinessId } from './importing/merged-rows';
export { readPlannedChanges } from './importing/planned-changes';
export type {
  ImportEntry,
  ImportOptions,
  ImportReport,
  RowNote,
  RowRecord,
} from './importing/records';
export { businessMerged, type Merge, mergeBusinesses } from './merge-businesses';
export { changeMpesa, markMpesaChangesSeen, readMpesa } from './mpesa';
export { endPausesOfPastDays, pauseDeal, resumeDeal } from './pauses';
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
export {
  dealMerit,
  isPlacedLast,
  leadersScore,
  ownScore,
  placeLastIf,
  setScores,
  sharedScore,
} from './scores';
export { inBatches } from './stored-rows';
export { findStoredTwins } from './twins/stored-twins';
export { type DayOrder, ordersOf, readDay } from './values/days';
export { readDegrees } from './values/degrees';
export { readMobileNumber } from './values/mobile-number';
export {
  hoursText,
  readGivenHours,
  readOpeningHours,
  readValidHours,
} from './values/opening-hours';
export {
  Fault,
  faultOf,
  matchKey,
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
