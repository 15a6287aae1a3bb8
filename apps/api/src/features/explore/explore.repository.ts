import { type RawBuilder, sql } from 'kysely';
import type { Store } from '../../database/store';
import { isListed } from '../community/people.repository';
import { isOnOffer } from '../deals/deal-conditions';
import type { Source, Tier } from './rank-matches';

const DEALS_PER_PERSON = 3;

interface Searched {
  table: 'users' | 'deals' | 'businesses';
  where: RawBuilder<unknown>;
  order: RawBuilder<unknown>;
  turnLength?: number;
}

function source({ db }: Store, { table, where, order, turnLength = 1 }: Searched): Source {
  const matches = (tier: Tier) => sql`
    select id from ${sql.table(table)}
    where ${where} ${tier === undefined ? sql`` : sql`and search @@ ${tier}::tsquery`}`;
  return {
    turnLength,
    async findBest(tier, limit) {
      const query = sql<{ id: string }>`${matches(tier)} order by ${order} limit ${limit}`;
      return (await query.execute(db)).rows.map(({ id }) => id);
    },
    async count(tier, cap) {
      const query = sql<{ count: number }>`
        select count(*) from (${matches(tier)} limit ${cap}) capped`;
      return (await query.execute(db)).rows[0]?.count ?? 0;
    },
  };
}

/** What this viewer can find. */
export const exploreSources = (store: Store, viewerId: string) => ({
  people: source(store, {
    table: 'users',
    where: sql`${isListed(store)} and id <> ${viewerId}`,
    order: sql`created_at desc, id desc`,
  }),
  deals: source(store, {
    table: 'deals',
    where: isOnOffer(store),
    order: sql`score desc, id desc`,
    turnLength: DEALS_PER_PERSON,
  }),
  businesses: source(store, {
    table: 'businesses',
    where: store.showDemo ? sql`true` : sql`not is_demo`,
    // The less of a name is left over, the nearer it is to what was typed.
    order: sql`length(name), id`,
  }),
});

/** In the order of `ids`. */
export async function findBusinesses({ db }: Store, ids: string[]) {
  const rows = await db
    .selectFrom('businesses')
    .select(['id', 'name', 'city', 'logo'])
    .where(sql<boolean>`id = any(${ids}::text[])`)
    .execute();
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}
