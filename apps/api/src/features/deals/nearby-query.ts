import type { Coordinates, FeedQuery } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import { PAGE_SIZE, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { cellsTouching, type Circle, circleVector } from '../region/grid';
import { closenessTo, DEAL_ORDERS, isInFeed, isOnOffer } from './deal-conditions';

const SEARCH_STEPS_METRES = [500, 2000, 6000, 12_000, 25_000, 50_000];

/**
 * The ids on one page of the feed, in the order in which they show, and a capped count. No index
 * holds a distance, so the nearest deals are sought in widening circles until one fills the page.
 */
export async function findNearbyPage(store: Store, circle: Circle, query: FeedQuery) {
  const steps = query.nearestFirst ? SEARCH_STEPS_METRES : [];
  for (const radiusMetres of steps.filter((metres) => metres < circle.radiusMetres)) {
    const page = await readPage(store, circle, query, { ...circle, radiusMetres });
    if (page.ids.length === PAGE_SIZE || page.count <= pageWindow(query.page).offset) return page;
  }
  return readPage(store, circle, query, circle);
}

/**
 * Counts in `circle`, and takes the ids from `searched`. Each cell that touches a circle gives its
 * own top rows straight from an index, and only those are merged, so under the three sorts the
 * work does not grow with the number of deals in the circle.
 */
async function readPage(store: Store, circle: Circle, query: FeedQuery, searched: Circle) {
  const { offset, countCap } = pageWindow(query.page);
  const order = DEAL_ORDERS[query.sort];
  const direction = sql.raw(order.direction);
  const byRank = sql`
    order by ${sql.raw(query.nearestFirst ? 'closeness desc,' : '')} rank ${direction}, id ${direction}`;

  function fromEachCell(within: Circle, ending: RawBuilder<unknown>) {
    const { column, cells } = cellsTouching(within);
    return sql`unnest(${cells}::integer[]) as grid (cell) cross join lateral (
      select deals.id, ${sql.ref(order.column)} as rank, ${closenessTo(within)} as closeness
      from deals
      where ${sql.ref(`deals.${column}`)} = grid.cell and ${isInFeed(store, within, query)}
      ${ending}
    ) as found`;
  }

  const { rows } = await sql<{ ids: string[]; count: number }>`
    select
      array(
        select id from ${fromEachCell(searched, sql`${byRank} limit ${offset + PAGE_SIZE}`)}
        ${byRank} limit ${PAGE_SIZE} offset ${offset}
      ) as ids,
      (select count(*) from (
        select from ${fromEachCell(circle, sql`limit ${countCap}`)} limit ${countCap}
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
