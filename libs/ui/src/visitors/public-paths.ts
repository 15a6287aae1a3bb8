import { paths } from '@synchronia/domain';

/** For `OfferPaths`: the pages that need no account. */
export const PUBLIC_PATHS = {
  deal: paths.sharedDeal,
  business: paths.sharedBusiness,
  group: paths.invitation,
};
