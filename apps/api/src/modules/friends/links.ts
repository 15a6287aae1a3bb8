import { randomBytes } from 'node:crypto';
import type { Shopper } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { isReachable, selectPeople } from '../accounts';

// A personal link shows its owner and lets one ask. It makes no friendship, since links get passed on.

export async function ownLink({ db }: Store, { id: userId }: Shopper) {
  const { token } = await db
    .insertInto('friendLinks')
    .values({ userId, token: randomBytes(12).toString('base64url') })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ userId }))
    .returning('token')
    .executeTakeFirstOrThrow();
  return token;
}

export const dropLink = ({ db }: Store, { id }: Shopper) =>
  db.deleteFrom('friendLinks').where('userId', '=', id).execute();

export const requireLinkOwner = (store: Store, actor: Shopper, token: string) =>
  selectPeople(store)
    .innerJoin('friendLinks', 'friendLinks.userId', 'users.id')
    .where('token', '=', token)
    .where(isReachable(store, actor.id))
    .executeTakeFirstOrThrow(() => notFound((say) => say.friends.linkNotFound));

export const isLinkOf = async ({ db }: Store, userId: string, token: string) =>
  !!(await db
    .selectFrom('friendLinks')
    .select('userId')
    .where((link) => link.and({ userId, token }))
    .executeTakeFirst());
