export { addListedBusiness, findSimilarNearby } from './add-business';
export { removeBusiness, restoreBusiness } from './businesses';
export { keptBusinessId } from './importing/merged-rows';
export { readPlannedChanges } from './importing/planned-changes';
export { businessMerged, type Merge, mergeBusinesses } from './merge-businesses';
export { matchKey } from './values/typed-values';
