import type { Person } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import { pictureUrl } from '../../platform/files/picture-urls';

type PersonRow = Awaited<ReturnType<ReturnType<typeof selectPeople>['execute']>>[number];

/** What others may know of a user. It selects no email and no position, so neither can leak. */
export const selectPeople = ({ db, clock }: Store) =>
  db
    .selectFrom('users')
    .select([
      'users.id',
      'users.uid',
      'users.username',
      'users.photo',
      'users.profession',
      'users.about',
      'users.isVerified',
    ])
    .select(sql<boolean>`coalesce(users.online_until > ${clock()}, false)`.as('isOnline'));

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
