import type { Messages } from '../en/catalogue';
import { auth } from './auth';
import { businesses, reviews } from './businesses';
import { contact, fields, general, landing } from './core';
import { deals, favorites, map, share } from './deals';
import { groups, vouchers } from './groups';
import { alerts, notifications } from './notifications';
import { community, safety } from './people';
import { dataSaver, profile } from './profile';
import { region, shell } from './shell';

// The translation is model-made. A missing section or message fails to compile.
export const swahili: Messages = {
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
