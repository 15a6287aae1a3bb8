import type { Language } from '@synchronia/domain';
import { type Insertable, sql, type Updateable } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Tables } from '../../../schema/tables';

export type NewAccount = Omit<Insertable<Tables['users']>, 'lastActiveAt'>;

export function accountsRepository({ db, clock }: Store) {
  const byId = (id: string) => db.selectFrom('users').selectAll().where('id', '=', id);

  return {
    /** Keeps the profile that the uid already has, if there is one. */
    create: (account: NewAccount) =>
      db
        .insertInto('users')
        .values({ ...account, lastActiveAt: clock(), createdAt: clock() })
        .onConflict((conflict) => conflict.column('uid').doUpdateSet({ lastActiveAt: clock() }))
        .returningAll()
        // PostgreSQL leaves `xmax` at 0 only in a row that was inserted.
        .returning(sql<boolean>`xmax = 0`.as('isNew'))
        .executeTakeFirstOrThrow(),

    setLanguage: (id: string, language: Language) =>
      db.updateTable('users').set({ language }).where('id', '=', id).execute(),

    findByUid: (uid: string) =>
      db.selectFrom('users').selectAll().where('uid', '=', uid).executeTakeFirst(),

    get: (id: string) => byId(id).executeTakeFirstOrThrow(),

    /** Holds the row until the transaction ends. */
    lock: (id: string) => byId(id).forNoKeyUpdate().executeTakeFirstOrThrow(),

    update: (id: string, changes: Updateable<Tables['users']>) =>
      db
        .updateTable('users')
        .set({ ...changes, lastActiveAt: clock() })
        .where('id', '=', id)
        .returningAll()
        .executeTakeFirstOrThrow(),
  };
}
