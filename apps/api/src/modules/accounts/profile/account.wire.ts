import type { Account } from '@synchronia/domain';
import type { Selectable } from 'kysely';
import type { Tables } from '../../../schema/tables';
import { pictureUrl } from '../../../platform/files/picture-urls';

/** Holds the email and the position, so it is only ever sent to its owner. */
export const toAccount = (origin: string, user: Selectable<Tables['users']>): Account => ({
  _id: user.id,
  uid: user.uid,
  username: user.username,
  email: user.email,
  profileimage: pictureUrl(origin, user.photo),
  profession: user.profession,
  about: user.about,
  city: user.city,
  latitude: user.latitude,
  longitude: user.longitude,
  isOnline: true,
  isVerified: user.isVerified,
  isHidden: user.isHidden,
  isDemo: user.isDemo,
  lastActiveTimeStamp: user.lastActiveAt.toISOString(),
  friends: [],
});
