import { sql } from 'kysely';
import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';

export function blocksRepository({ db, clock, showDemo }: Store) {
  return {
    /** False when there is no such person. */
    async add(userId: string, personId: string) {
      const { rows } = await sql`
        with person as (select id from users where id = ${personId} for key share),
        added as (
          insert into blocks (user_id, target_user_id, created_at)
          select ${userId}, id, ${clock()} from person on conflict do nothing)
        select id from person`.execute(db);
      return rows.length > 0;
    },

    remove: (userId: string, personId: string) =>
      db
        .deleteFrom('blocks')
        .where('userId', '=', userId)
        .where('targetUserId', '=', personId)
        .execute(),

    async findPage(userId: string, page: number) {
      const blocked = db
        .selectFrom('blocks')
        .innerJoin('users', 'users.id', 'blocks.targetUserId')
        .where('blocks.userId', '=', userId)
        .where('users.disabledAt', 'is', null)
        .$if(!showDemo, (query) => query.where('users.isDemo', '=', false));
      const rows = await blocked
        .select(['users.id', 'users.username', 'users.photo'])
        .orderBy('blocks.createdAt', 'desc')
        .orderBy('users.id')
        .limit(PAGE_SIZE)
        .offset(pageWindow(page).offset)
        .execute();
      const { count } = await blocked
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return { rows, count };
    },
  };
}
