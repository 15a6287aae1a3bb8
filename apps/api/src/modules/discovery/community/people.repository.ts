import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isUnblocked } from '../../moderation/block-conditions';

export type PersonRow = Awaited<ReturnType<ReturnType<typeof selectPeople>['execute']>>[number];

/** SQL about a row of `users`: this viewer may find it. */
export const isListed = ({ showDemo }: Store, viewerId: string) => sql<boolean>`(
  not users.is_hidden and users.disabled_at is null and ${isUnblocked('users.id', viewerId)}
  and ${showDemo ? sql`true` : sql`not users.is_demo`})`;

/** What others may know of a user. It selects no email and no position, so neither can leak. */
const selectPeople = ({ db, clock }: Store) =>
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

export function peopleRepository(store: Store) {
  return {
    /** A hidden user can still see themselves. */
    find: (id: string, viewerId: string) =>
      selectPeople(store)
        .where('users.id', '=', id)
        .$if(id !== viewerId, (query) => query.where(isListed(store, viewerId)))
        .executeTakeFirst(),

    findAll: (ids: string[]) =>
      selectPeople(store)
        .where(sql<boolean>`users.id = any(${ids}::text[])`)
        .execute(),
  };
}
