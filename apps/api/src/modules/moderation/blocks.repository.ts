import { sql } from 'kysely';
import { openNewestFirst, PAGE_SIZE, type PageQuery } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';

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

    async findPage(userId: string, place: PageQuery) {
      const page = openNewestFirst(place, ['blocks'], ['blocks.createdAt', 'users.id']);
      const blocked = db
        .selectFrom('blocks')
        .innerJoin('users', 'users.id', 'blocks.targetUserId')
        .where('blocks.userId', '=', userId)
        .where('users.disabledAt', 'is', null)
        .where(page.isLeft)
        .$if(!showDemo, (query) => query.where('users.isDemo', '=', false));
      const rows = await blocked
        .select(['users.id', 'users.username', 'users.photo'])
        .select(page.moment)
        .orderBy(page.order)
        .limit(PAGE_SIZE)
        .offset(page.offset)
        .execute();
      const { count } = await blocked
        .select(({ fn }) => fn.countAll<number>().as('count'))
        .executeTakeFirstOrThrow();
      return { rows, paging: page.answer(count, rows) };
    },
  };
}
