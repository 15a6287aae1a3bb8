import { auth } from './auth';
import { businesses, reviews } from './businesses';
import { contact, fields, general, landing } from './core';
import { deals, favorites, map, share } from './deals';
import { groups, vouchers } from './groups';
import { alerts, notifications } from './notifications';
import { community, safety } from './people';
import { dataSaver, profile } from './profile';
import { region, shell } from './shell';

/**
 * Everything that a client says, in English. QA suites match on these strings, so a misspelling
 * that has a comment is deliberate.
 */
export const messages = {
  alerts,
  auth,
  businesses,
  community,
  contact,
  dataSaver,
  deals,
  favorites,
  fields,
  general,
  groups,
  landing,
  map,
  notifications,
  profile,
  region,
  reviews,
  safety,
  share,
  shell,
  vouchers,
};

// `Pick` keeps the name, where an editor or the reference would spell out every sentence.
/** Everything that a client says, in one language. */
export type Messages = Pick<typeof messages, keyof typeof messages>;
