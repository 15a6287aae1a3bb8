import type { FeedQuery } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import { openPage, PAGE_SIZE } from '../../../platform/database/paging';
import { PREPARED, unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { cellsTouching, type Circle, circleVector } from '../../geo';
import { closenessTo, DEAL_ORDERS, isInFeed, isRankedAfter, rankKind } from './feed-conditions';

/** A wider circle fills enough of a coarse cell that a few of those beat many fine ones. */
const FINE_UP_TO_METRES = 5000;

type Sql = RawBuilder<unknown>;

interface Shown {
  id: string;
  rank: number;
  closeness?: number;
}

/**
 * The ids on one page of the feed, in the order in which they show, and a capped count.
 *
 * It first samples the circle's cells, nearest first, up to the cap. A sample short of the cap is
 * the whole feed. A full one sets a bar that the page's rows must reach, so each cell's index is
 * read only down to that bar. Neither step grows with the number of deals in the circle.
 */
export async function findNearbyPage(store: Store, circle: Circle, query: FeedQuery) {
  const { sort, nearestFirst } = query;
  const list = ['feed', sort, nearestFirst ? [circle.latitude, circle.longitude] : null];
  const { key, offset, countCap, answer } = openPage(query, list, [
    'number',
    rankKind(sort),
    'text',
  ]);
  const [cap, depth] = [sql.lit(countCap), sql.lit(offset + PAGE_SIZE)];
  const { column, direction } = DEAL_ORDERS[query.sort];
  const way = sql.raw(direction);
  const byRank = sql`rank ${way}, id ${way}`;

  const dealsWhere = (condition: Sql) => sql`
    select deals.id, ${sql.ref(column)} as rank
      ${query.nearestFirst ? sql`, ${closenessTo(circle)} as closeness` : sql``}
    from deals where ${condition} ${key ? sql`and ${isAfter(circle, query, key)}` : sql``}`;
  const matches = dealsWhere(isInFeed(store, circle, query));
  const sample = fromEachCell(cellsTouching(circle), matches, narrowestOrder(query) ?? byRank, cap);

  function reachingBar() {
    // The planner takes every cell for an average one, and would sort all of a city's cheap deals.
    // Adding 0 keeps it off the index of prices.
    const maxPrice = query.sort === 'recommended' ? query['price[lte]'] : 0;
    const inRankOrder = maxPrice
      ? sql`${isInFeed(store, circle, { ...query, 'price[lte]': 0 })}
        and deals.price_per_participant + 0 <= ${maxPrice}`
      : isInFeed(store, circle, query);
    const rows = dealsWhere(sql`
      ${inRankOrder} and ${sql.ref(column)} ${sql.raw(direction === 'desc' ? '>=' : '<=')} (
        select rank from sample order by rank ${way} offset ${depth} - 1 limit 1)`);
    const grid = cellsTouching(circle, query.endingSoon ? undefined : FINE_UP_TO_METRES);
    return fromEachCell(grid, rows, byRank, depth);
  }

  const contenders = query.nearestFirst ? nearestOf(matches, circle, depth) : reachingBar();
  const pageFrom = (rows: Sql) => sql`(select json_agg(shown) from (
    select * from ${rows} order by ${sql.raw(query.nearestFirst ? 'closeness desc,' : '')} ${byRank}
    limit ${sql.lit(PAGE_SIZE)} offset ${sql.lit(offset)}) as shown)`;

  const { rows } = await sql<{ shown: Shown[] | null; count: number }>`
    with sample as materialized (${sample} limit ${cap})
    select count(*), case when count(*) < ${cap} then ${pageFrom(sql`sample`)}
      else ${pageFrom(sql`(${contenders}) as contenders`)} end as shown
    from sample ${PREPARED}`.execute(store.db);
  const [shown, count] = [rows[0]?.shown ?? [], rows[0]?.count ?? 0];
  const last = shown.at(-1);
  const paging = answer(count, last && [last.closeness ?? 0, last.rank, last.id]);
  return { ids: shown.map(({ id }) => id), count, paging };
}

function isAfter(
  circle: Circle,
  query: FeedQuery,
  [closeness, rank, id]: [number, number, string],
) {
  const byRank = isRankedAfter(query.sort, rank, id);
  if (!query.nearestFirst) return byRank;
  const [own, bound] = [closenessTo(circle), unseen(closeness, 'float8')];
  return sql`(${own} < ${bound} or ${own} = ${bound} and ${byRank})`;
}

const fromEachCell = (
  { column, cells }: ReturnType<typeof cellsTouching>,
  rows: Sql,
  order: Sql,
  limit: Sql,
) => sql`
  select found.* from unnest(${unseen(cells, 'integer[]')}) as grid (cell) cross join lateral (
    ${rows} and ${sql.ref(`deals.${column}`)} = grid.cell order by ${order} limit ${limit}
  ) as found`;

/** The order of an index in which a filter's matches lie together. */
function narrowestOrder(query: FeedQuery) {
  if (query.category !== 'All' || query.noOfParticipants > 1) return undefined;
  if (query.endingSoon) return sql`deals.ends_at`;
  const needsPriceOrder = query['price[lte]'] && query.sort === 'recommended';
  return needsPriceOrder ? sql`deals.price_per_participant` : undefined;
}

/**
 * At least the `count` nearest matches. Their index holds the globe as seen along its x axis, where
 * no two points are further apart than in space. So any `count` matches give a reach, and a box of
 * that reach holds every nearer one, also across a pole or the date line.
 */
function nearestOf(matches: Sql, circle: Circle, count: Sql) {
  const { y, z } = circleVector(circle);
  const [flat, centre] = [sql`point(deals.y, deals.z)`, sql`point(${y}, ${z})`];
  return sql`
    select found.* from (
      select sqrt(2 - 2 * min(closeness) + 1e-14) as reach
      from (${matches} order by ${flat} <-> ${centre} limit ${count}) as close
    ) as bound cross join lateral (
      ${matches} and ${flat} <@ box(${centre} - point(reach, reach), ${centre} + point(reach, reach))
      offset 0) as found`;
}
