import type { ProfileDetails } from '@synchronia/domain';
import { type Insertable, sql } from 'kysely';
import type { Store, Tables } from '../../platform/database/store';
import { DEMO_LOGIN, removeLogin } from './users';

export const addDemoUsers = (
  { db, clock }: Store,
  users: Omit<Insertable<Tables['users']>, 'lastActiveAt'>[],
) =>
  db
    .insertInto('users')
    .values(
      users.map((user) => ({ ...user, isDemo: true, lastActiveAt: clock(), createdAt: clock() })),
    )
    .returning(['id', 'email', 'city'])
    .execute();

/** The rows of a sign-up. better-auth cannot write them inside a transaction of ours. */
export async function addDemoLogin({ db }: Store, passwordHash: string) {
  await sql`
    with login as (
      insert into auth_users (id, name, email, email_verified, created_at, updated_at)
      select uid, username, email, false, created_at, created_at
      from users where is_demo and email = ${DEMO_LOGIN.email}
      on conflict do nothing returning id, created_at)
    insert into auth_accounts (id, user_id, account_id, provider_id, password, created_at, updated_at)
    select id, id, id, 'credential', ${passwordHash}, created_at, created_at from login`.execute(
    db,
  );
}

export const resetDemoProfile = ({ db }: Store, id: string, details: Partial<ProfileDetails>) =>
  db.updateTable('users').set(details).where('id', '=', id).execute();

/** Resolves to their uids. All that has a foreign key to them goes too. */
export async function deleteDemoUsers(store: Store) {
  const users = await store.db
    .deleteFrom('users')
    .where('isDemo', '=', true)
    .returning('uid')
    .execute();
  for (const { uid } of users) await removeLogin(store, uid);
  return users.map(({ uid }) => uid);
}
