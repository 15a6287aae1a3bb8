import { auth } from './auth';
import { businesses } from './businesses';
import { community } from './community';
import { favorites } from './favorites';
import { reviews } from './reviews';
import { contact } from './contact';
import { deals } from './deals';
import { explore } from './explore';
import { fields } from './fields';
import { general } from './general';
import { landing } from './landing';
import { notifications } from './notifications';
import { profile } from './profile';
import { region } from './region';
import { shell } from './shell';

/**
 * Everything that a client says. QA suites match on these strings, so a misspelling that has a
 * comment is deliberate.
 */
export const messages = {
  auth,
  businesses,
  community,
  favorites,
  reviews,
  contact,
  deals,
  explore,
  fields,
  general,
  landing,
  notifications,
  profile,
  region,
  shell,
};
