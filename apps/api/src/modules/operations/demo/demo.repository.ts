import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { addDemoUsers } from '../../accounts';

type Repository = ReturnType<typeof demoRepository>;

export type DemoDeal = Awaited<ReturnType<Repository['listDeals']>>[number];
export type DemoUser = Awaited<ReturnType<typeof addDemoUsers>>[number];

const LOADED_MARK = 'demo-loaded';

export function demoRepository({ db }: Store) {
  return {
    /** The database is empty, or holds demo stock from a load that never finished. */
    async needsLoading() {
      const { rows } = await sql<{ needed: boolean }>`
        select not exists (select from marks where name = ${LOADED_MARK}) and (
          exists (select from businesses where is_demo)
          or not exists (
            select from businesses union all select from users union all select from auth_users)
        ) as needed`.execute(db);
      return rows[0]?.needed === true;
    },

    /** False when the mark was already there. */
    async markLoaded() {
      const added = await db
        .insertInto('marks')
        .values({ name: LOADED_MARK })
        .onConflict((conflict) => conflict.doNothing())
        .returning('name')
        .execute();
      return added.length > 0;
    },

    listDeals: () =>
      db
        .selectFrom('deals')
        .innerJoin('businesses', 'businesses.id', 'deals.businessId')
        .select([
          'deals.id',
          'businessId',
          'ref',
          'headline',
          'category',
          'participants',
          'pricePerParticipant',
          'name as business',
          'city',
        ])
        .where('deals.isDemo', '=', true)
        .execute(),
  };
}
