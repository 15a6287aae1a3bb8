import * as auth from '../auth/auth.contract';
import * as config from '../config/config.contract';
import * as contact from '../contact/contact.contract';
import * as deals from '../deals/deals.contract';
import * as profile from '../profile/profile.contract';
import * as region from '../region/region.contract';
import type { Contract } from './contract';

/** Every call by name. The server refuses to start while one has no route. */
export const allContracts = (): Record<string, Contract> => ({
  ...auth,
  ...config,
  ...contact,
  ...deals,
  ...profile,
  ...region,
});
