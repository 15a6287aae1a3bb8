import type { Coordinates, DealListQuery } from '@synchronia/domain';
import { sql } from 'kysely';
import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { cellsTouching, type Circle, circleVector } from '../region/grid';
import { DEAL_ORDERS, isOnOffer, matchesFilters } from './deal-conditions';

/**
 * The ids on one page of the feed, best first, and a capped count. Each cell that touches the
 * circle gives its own top rows straight from an index, and only those are merged, so the work
 * does not grow with the number of deals in the circle.
 */
export async function findNearbyPage(store: Store, circle: Circle, query: DealListQuery) {
  const { column, cells } = cellsTouching(circle);
  const { x, y, z, minDot } = circleVector(circle);
  const { offset, countCap } = pageWindow(query.page);
  const order = DEAL_ORDERS[query.sort];
  const byRank = sql`order by rank ${sql.raw(order.direction)}, id ${sql.raw(order.direction)}`;
  const inEachCell = sql`unnest(${cells}::integer[]) as grid (cell) cross join lateral`;
  const matches = sql`
    select deals.id, ${sql.ref(order.column)} as rank from deals
    where ${sql.ref(`deals.${column}`)} = grid.cell
      and deals.x * ${x} + deals.y * ${y} + deals.z * ${z} >= ${minDot}
      and ${isOnOffer(store)} and ${matchesFilters(query)}`;

  const { rows } = await sql<{ ids: string[]; count: number }>`
    select
      array(
        select id from ${inEachCell} (${matches} ${byRank} limit ${offset + PAGE_SIZE}) as best
        ${byRank} limit ${PAGE_SIZE} offset ${offset}
      ) as ids,
      (select count(*) from (
        select from ${inEachCell} (${matches} limit ${countCap}) as found limit ${countCap}
      ) as capped) as count`.execute(store.db);
  return rows[0] ?? { ids: [], count: 0 };
}

/** Those of `centres` that have a deal on offer within a radius that suits the fine grid. */
export async function findCentresWithDeals<Centre extends Coordinates>(
  store: Store,
  centres: readonly Centre[],
  radiusMetres: number,
): Promise<Set<Centre>> {
  const circles = centres.map((centre, index) => {
    const circle = { ...centre, radiusMetres };
    const { minDot, ...vector } = circleVector(circle);
    return { index, ...vector, min_dot: minDot, cells: cellsTouching(circle).cells };
  });
  const { rows } = await sql<{ index: number }>`
    select index from jsonb_to_recordset(${JSON.stringify(circles)}::jsonb)
      as circle (index integer, x float8, y float8, z float8, min_dot float8, cells integer[])
    cross join lateral (
      select from deals
      where deals.fine_cell = any(circle.cells) and ${isOnOffer(store)}
        and deals.x * circle.x + deals.y * circle.y + deals.z * circle.z >= circle.min_dot
      limit 1
    ) as found`.execute(store.db);
  return new Set(rows.flatMap(({ index }) => centres[index] ?? []));
}
