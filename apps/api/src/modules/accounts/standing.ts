import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import { type Database, inTransaction, type Store } from '../../platform/database/store';
import { conflict, DomainError, notFound } from '../../platform/errors';
import { defineEvent } from '../../platform/events';
import { announce } from '../../platform/realtime/sockets';
import type { Services } from '../../platform/services';
import { createIdentity } from './auth/create-identity';
import { setVerified } from './users';

// What an operator may see of users, and do to them.

export type UserStanding = Awaited<ReturnType<typeof requireStanding>>;

/** Raised in the transaction that disables them, which holds their row. */
export const userDisabled = defineEvent<{ userId: string }>();
/** Raised after it, for work that locks something else before the user. */
export const userShutOut = defineEvent<{ userId: string }>();

const standings = (db: Database) =>
  db
    .selectFrom('users')
    .select(['id', 'uid', 'email', 'username', 'isVerified', 'disabledAt', 'createdAt'])
    .orderBy('createdAt', 'desc')
    .orderBy('id');

export async function requireStanding({ db }: Store, actor: Actor, idOrEmail: string) {
  assertOperator(actor);
  const [user, namesake] = await standings(db)
    .where((row) => row.or({ id: idOrEmail, email: idOrEmail.toLowerCase() }))
    .execute();
  if (!user) throw notFound(`No user has the id or email ${idOrEmail}.`);
  if (!namesake) return user;
  // An identity that was deleted at Firebase leaves its profile, and frees its email.
  throw conflict('several-users', `Several users have the email ${idOrEmail}. Give an id.`);
}

export function findStandings(
  { db }: Store,
  actor: Actor,
  { text, limit, onlyDisabled }: { text: string; limit: number; onlyDisabled: boolean },
) {
  assertOperator(actor);
  return standings(db)
    .where(sql<boolean>`strpos(lower(username || ' ' || email), lower(${text})) > 0`)
    .$if(onlyDisabled, (query) => query.where('disabledAt', 'is not', null))
    .limit(limit)
    .execute();
}

export async function setUserVerified(
  { store }: Services,
  actor: Actor,
  idOrEmail: string,
  isVerified: boolean,
) {
  await setVerified(store, (await requireStanding(store, actor, idOrEmail)).uid, isVerified);
}

/** Our own mark shuts the user out, so it holds even while the identity provider is away. */
export async function setUserDisabled(
  services: Services,
  actor: Actor,
  idOrEmail: string,
  isDisabled: boolean,
) {
  const { id: userId, uid } = await requireStanding(services.store, actor, idOrEmail);
  await inTransaction(services.store, async (store) => {
    await store.db
      .updateTable('users')
      .set({ disabledAt: isDisabled ? sql`coalesce(disabled_at, ${store.clock()})` : null })
      .where('id', '=', userId)
      .execute();
    if (!isDisabled) return;
    await userDisabled.raise(store, { userId });
    await announce(store.db, 'sessions', [uid]);
  });
  if (isDisabled) await userShutOut.raise(services.store, { userId });

  const identity = await createIdentity(services);
  await identity.setDisabled(uid, isDisabled).catch(() => {
    const fault = `The user is ${isDisabled ? 'disabled' : 'enabled'} here, but the identity provider could not be told. Run the command again.`;
    throw new DomainError('unavailable', 'provider-away', fault);
  });
}
