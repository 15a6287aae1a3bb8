import type { Coordinates } from '@synchronia/domain';
import type { Insertable } from 'kysely';
import type { Store } from '../../database/store';
import type { Tables } from '../../database/tables';

type NewAccount = Omit<Insertable<Tables['users']>, 'lastActiveAt'>;

export function accountsRepository({ db, clock }: Store) {
  return {
    /** Keeps the profile that the uid already has, if there is one. */
    create: (account: NewAccount) =>
      db
        .insertInto('users')
        .values({ ...account, lastActiveAt: clock(), createdAt: clock() })
        .onConflict((conflict) => conflict.column('uid').doUpdateSet({ lastActiveAt: clock() }))
        .returningAll()
        .executeTakeFirstOrThrow(),

    findByUid: (uid: string) =>
      db.selectFrom('users').selectAll().where('uid', '=', uid).executeTakeFirst(),

    setPosition: (id: string, position: Coordinates) =>
      db
        .updateTable('users')
        .set({ ...position, lastActiveAt: clock() })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow(),
  };
}
