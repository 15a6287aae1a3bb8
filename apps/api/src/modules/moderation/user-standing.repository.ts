import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';

export type UserStanding = Awaited<
  ReturnType<ReturnType<typeof userStandingRepository>['findNamed']>
>[number];

/** Users as the operator sees them. */
export function userStandingRepository({ db, clock }: Store) {
  const users = db
    .selectFrom('users')
    .select(['id', 'uid', 'email', 'username', 'isVerified', 'disabledAt', 'createdAt'])
    .orderBy('createdAt', 'desc')
    .orderBy('id');
  const update = (id: string) => db.updateTable('users').where('id', '=', id);

  return {
    findNamed: (idOrEmail: string) =>
      users.where((user) => user.or({ id: idOrEmail, email: idOrEmail.toLowerCase() })).execute(),

    list: (part: string, { limit, onlyDisabled }: { limit: number; onlyDisabled: boolean }) =>
      users
        .where(sql<boolean>`strpos(lower(username || ' ' || email), lower(${part})) > 0`)
        .$if(onlyDisabled, (query) => query.where('disabledAt', 'is not', null))
        .limit(limit)
        .execute(),

    setDisabled: (id: string, isDisabled: boolean) =>
      update(id)
        .set({ disabledAt: isDisabled ? sql`coalesce(disabled_at, ${clock()})` : null })
        .execute(),

    setVerified: (id: string, isVerified: boolean) => update(id).set({ isVerified }).execute(),
  };
}
