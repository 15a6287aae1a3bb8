import { type Coordinates, EXPLORE_RADIUS_METRES } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import { fromMicroseconds, toMicroseconds } from '../../../platform/database/paging';
import { isAmong, type Store } from '../../../platform/database/store';
import { isOnOffer, isVisibleBusiness } from '../../catalogue';
import { cellsTouching, circleVector, spotsWithin } from '../../geo';
import { isListed } from '../community/people';
import { isInCircle } from '../deals/feed-conditions';
import type { Source, Tier } from './rank-matches';

const DEALS_PER_PERSON = 3;
const MANY_MATCHES = 1000;

interface Searched {
  table: 'users' | 'deals' | 'businesses';
  where: RawBuilder<unknown>;
  /** Within a tier the highest comes first. */
  merit: RawBuilder<unknown>;
  /** `merit` is a time, and not a whole number. */
  isMoment?: boolean;
  turnLength?: number;
}

function source({ db }: Store, searched: Searched): Source {
  const { table, where, merit, isMoment, turnLength = 1 } = searched;
  const matches = (tier: Tier, also = sql``) => sql`
    select id, ${merit} as merit from ${sql.table(table)}
    where ${where} ${also} ${tier === undefined ? sql`` : sql`and search @@ ${tier}::tsquery`}`;
  // A planner that sees the limit hopes to meet matches early, and reads the whole table for a word
  // that has none. The CTE hides the limit from it, and is still read no further than that.
  const some = (rows: RawBuilder<unknown>, cap: number) => sql`(
    with matches as materialized (${rows}) select * from matches limit ${cap}) found`;
  const best = (limit: number) => sql`order by merit desc, id desc limit ${limit}`;
  const meritAsNumber = isMoment ? toMicroseconds(sql`merit`) : sql`merit`;
  const toMerit = (value: number) => (isMoment ? fromMicroseconds(value) : sql`${value}::bigint`);

  return {
    turnLength,

    /** Few matches are sorted. Many are met soon enough on a walk down the index of merit. */
    async findBest(tier, limit, { earlier, after }) {
      const ranked = earlier.map((query) => `(${query})`).join(' | ');
      const left = matches(
        tier,
        sql`${ranked ? sql`and not search @@ ${ranked}::tsquery` : sql``}
          ${after ? sql`and (${merit}, id) < (${toMerit(after.merit)}, ${after.id})` : sql``}`,
      );
      const { rows: few } = await sql<{ id: string; value: number; count: number }>`
        select id, ${meritAsNumber} as value, count(*) over ()
        from ${some(left, MANY_MATCHES)} ${best(limit)}`.execute(db);
      const { rows } =
        few[0]?.count === MANY_MATCHES
          ? await sql<{ id: string; value: number }>`
              select id, ${meritAsNumber} as value from (${left}) found ${best(limit)}`.execute(db)
          : { rows: few };
      return rows.map(({ id, value }) => ({ id, merit: value }));
    },

    async count(tier, cap) {
      const query = sql<{ count: number }>`select count(*) from ${some(matches(tier), cap)}`;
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
    isMoment: true,
  }),
  deals: source(store, {
    table: 'deals',
    where: sql`${isOnOffer(store)} and ${inArea.deals}`,
    merit: sql`score`,
    turnLength: DEALS_PER_PERSON,
  }),
  businesses: source(store, {
    table: 'businesses',
    where: sql`${inArea.businesses} and removed_at is null and ${isVisibleBusiness(store)}`,
    // The less of a name is left over, the nearer it is to what was typed.
    merit: sql`-length(name)`,
  }),
});

/** In the order of `ids`. */
export async function findBusinesses({ db }: Store, ids: string[]) {
  const rows = await db
    .selectFrom('businesses')
    .select(['id', 'name', 'city', 'logo'])
    .where(isAmong('id', ids))
    .execute();
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** SQL that keeps each kind of result near `centre`. With none, it keeps everything. */
export function areaConditions(centre: Coordinates | undefined) {
  if (!centre) return { people: sql`true`, deals: sql`true`, businesses: sql`true` };
  const circle = { ...centre, radiusMetres: EXPLORE_RADIUS_METRES };
  const { column, cells } = cellsTouching(circle);
  const { x, y, z, minDot } = circleVector(circle);
  return {
    // Only a person's spot is read, so no series of searches can tell where in it they are.
    people: sql`spot = any(${spotsWithin(circle).map(({ cell }) => cell)}::integer[])`,
    deals: sql`${sql.ref(column)} = any(${cells}::integer[]) and ${isInCircle(circle)}`,
    businesses: sql`cosd(latitude) * (cosd(longitude) * ${x} + sind(longitude) * ${y})
      + sind(latitude) * ${z} >= ${minDot}`,
  };
}
