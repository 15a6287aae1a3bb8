import { type Selectable, sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import type { Store, Tables } from '../../platform/database/store';
import { forbidden, type Wording } from '../../platform/errors';

export type User = Selectable<Tables['users']>;

export const findUser = ({ db }: Store, key: { uid: string } | { email: string }) =>
  db
    .selectFrom('users')
    .selectAll()
    .where((user) => user.and(key))
    .executeTakeFirst();

export const getUser = ({ db }: Store, id: string) =>
  db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirstOrThrow();

export async function setVerified({ db }: Store, uid: string, isVerified: boolean) {
  await db.updateTable('users').set({ isVerified }).where('uid', '=', uid).execute();
}

/** Anyone can sign in to the demo, so nobody may do to it what the next visitor cannot undo. */
export function assertNotDemo(user: { isDemo: boolean } | undefined, wording: Wording) {
  if (user?.isDemo) throw forbidden('demo-account', wording);
}

/** SQL about a row of `users`: its email is confirmed. A demo account has none to prove. */
export const isConfirmed = sql<boolean>`(users.is_verified or users.is_demo)`;

export async function assertConfirmed({ db }: Store, { id }: Shopper) {
  const user = await db
    .selectFrom('users')
    .select(isConfirmed.as('isConfirmed'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (!user.isConfirmed) throw forbidden('confirm-email', (say) => say.confirmFirst);
}

/** Public by design: it opens only the demo account, and only while the demo is on. */
export const DEMO_LOGIN = { email: 'demo@synchronia.example', password: 'karibu-synchronia' };

export async function findDemoLogin({ db, showDemo }: Store) {
  if (!showDemo) return null;
  const account = await db
    .selectFrom('users')
    .select('id')
    .where('email', '=', DEMO_LOGIN.email)
    .where('isDemo', '=', true)
    .where('disabledAt', 'is', null)
    .executeTakeFirst();
  return account ? DEMO_LOGIN : null;
}

/** The built-in provider's login. Its password and sessions go with it. */
export async function removeLogin({ db }: Store, uid: string) {
  await db.deleteFrom('authVerifications').where('value', '=', uid).execute();
  await db.deleteFrom('authUsers').where('id', '=', uid).execute();
}
