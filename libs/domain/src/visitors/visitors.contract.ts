import { getBusiness } from '../businesses/businesses.contract';
import type { CallSchemas, Contract } from '../contracts/contract';
import { getDeal, listBusinessDeals, listNearbyDeals } from '../deals/deals.contract';
import { listExploreResults, listSearchSuggestions } from '../explore/explore.contract';
import { listDealGroups } from '../groups/groups.contract';
import { getReviewStats, listReviews } from '../reviews/reviews.contract';
import { listUpdates } from '../voice/voice.contract';
import { publicAddress } from './public-address';

/** The same call for a visitor with no account. Its answer has the same shape, and names no shopper. */
function twinOf<Schemas extends CallSchemas>(
  { method, path, schemas }: Contract<Schemas>,
  summary: string,
): Contract<Schemas, 'public'> {
  return {
    method,
    path: publicAddress(path),
    access: 'public',
    feature: 'share',
    summary,
    schemas,
  };
}

/** `listNearbyDeals` with no account. */
export const listPublicDeals = twinOf(
  listNearbyDeals,
  'The nearby feed, in the same order. `isLikeCount` is empty, here and in every public deal.',
);

/** `listBusinessDeals` with no account. */
export const listPublicBusinessDeals = twinOf(listBusinessDeals, "One business's deals.");

/** `getDeal` with no account. */
export const getPublicDeal = twinOf(getDeal, 'One deal, also after it has ended.');

/** `getBusiness` with no account. */
export const getPublicBusiness = twinOf(getBusiness, 'A business.');

/** `listReviews` with no account. */
export const listPublicReviews = twinOf(
  listReviews,
  "A business's reviews, with `writerId`, `username` and `profileImage` empty.",
);

/** `getReviewStats` with no account. */
export const getPublicReviewStats = twinOf(getReviewStats, "A business's ratings, summed up.");

/** `listUpdates` with no account. */
export const listPublicUpdates = twinOf(
  listUpdates,
  "A business's updates, newest first. It needs the feature `backoffice` too.",
);

/** `listDealGroups` with no account. */
export const listPublicDealGroups = twinOf(
  listDealGroups,
  "A deal's stock, and its open groups whose audience is `public`. It needs the feature `groups` too.",
);

/** `listExploreResults` with no account. */
export const listPublicResults = twinOf(
  listExploreResults,
  'Search, for deals and businesses only. `near` defaults to Nairobi.',
);

/** `listSearchSuggestions` with no account. */
export const listPublicSuggestions = twinOf(
  listSearchSuggestions,
  'At most 6 ways to finish a keyword that is being typed.',
);
