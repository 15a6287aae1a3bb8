import { type RawBuilder, sql } from 'kysely';
import type { Store } from '../../database/store';
import { isListed } from '../community/people.repository';
import { isOnOffer } from '../deals/deal-conditions';
import type { areaConditions } from './area-conditions';
import type { Source, Tier } from './rank-matches';

const DEALS_PER_PERSON = 3;
const MANY_MATCHES = 1000;

interface Searched {
  table: 'users' | 'deals' | 'businesses';
  where: RawBuilder<unknown>;
  /** Within a tier the highest comes first. */
  merit: RawBuilder<unknown>;
  turnLength?: number;
}

function source({ db }: Store, { table, where, merit, turnLength = 1 }: Searched): Source {
  const matches = (tier: Tier) => sql`
    select id, ${merit} as merit from ${sql.table(table)}
    where ${where} ${tier === undefined ? sql`` : sql`and search @@ ${tier}::tsquery`}`;

  // A planner that sees the limit hopes to meet matches early, and reads the whole table for a word
  // that has none. The CTE hides the limit from it, and is still read no further than that.
  const someMatches = (tier: Tier, cap: number) => sql`(
    with matches as materialized (${matches(tier)}) select * from matches limit ${cap}) found`;

  const best = (limit: number) => sql`order by merit desc, id desc limit ${limit}`;

  return {
    turnLength,

    /** Few matches are sorted. Many are met soon enough on a walk down the index of merit. */
    async findBest(tier, limit) {
      const { rows: few } = await sql<{ id: string; count: number }>`
        select id, count(*) over () from ${someMatches(tier, MANY_MATCHES)} ${best(limit)}`.execute(
        db,
      );
      const { rows } =
        few[0]?.count === MANY_MATCHES
          ? await sql<{ id: string }>`${matches(tier)} ${best(limit)}`.execute(db)
          : { rows: few };
      return rows.map(({ id }) => id);
    },

    async count(tier, cap) {
      const query = sql<{ count: number }>`select count(*) from ${someMatches(tier, cap)}`;
      return (await query.execute(db)).rows[0]?.count ?? 0;
    },
  };
}

/** What this viewer can find. */
export const exploreSources = (
  store: Store,
  viewerId: string,
  inArea: ReturnType<typeof areaConditions>,
) => ({
  people: source(store, {
    table: 'users',
    where: sql`${isListed(store, viewerId)} and id <> ${viewerId} and ${inArea.people}`,
    merit: sql`created_at`,
  }),
  deals: source(store, {
    table: 'deals',
    where: sql`${isOnOffer(store)} and ${inArea.deals}`,
    merit: sql`score`,
    turnLength: DEALS_PER_PERSON,
  }),
  businesses: source(store, {
    table: 'businesses',
    where: sql`${inArea.businesses} and removed_at is null ${store.showDemo ? sql`` : sql`and not is_demo`}`,
    // The less of a name is left over, the nearer it is to what was typed.
    merit: sql`-length(name)`,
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
