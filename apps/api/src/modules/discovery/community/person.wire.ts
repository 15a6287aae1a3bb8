import type { Person } from '@synchronia/domain';
import { pictureUrl } from '../../../platform/files/picture-urls';
import type { PersonRow } from './people.repository';

export const toPerson = (origin: string, row: PersonRow): Person => ({
  _id: row.id,
  uid: row.uid,
  username: row.username,
  email: '',
  profileimage: pictureUrl(origin, row.photo),
  profession: row.profession,
  about: row.about,
  isVerified: row.isVerified,
  isOnline: row.isOnline,
  friends: [],
});
