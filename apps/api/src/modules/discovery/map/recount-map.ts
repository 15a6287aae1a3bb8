import { sql } from 'kysely';
import {
  inTransaction,
  lockName,
  lookUpByIndex,
  type Store,
} from '../../../platform/database/store';
import { isUnended } from '../../catalogue';

/** Few, because the embedded database answers nobody meanwhile. */
const CELLS_PER_STEP = 10;
// The map's own squares at zoom 12 and 15, so that up to there a piece lies in one square.
const [BLOCK_DEGREES, PLOT_DEGREES] = [360 / 2 ** 14, 360 / 2 ** 17];

const tileOf = (degrees: number) =>
  sql`floor(latitude / ${degrees})::bigint * 1000000 + floor(longitude / ${degrees})::bigint`;

/** Stores the totals of each cell that is marked as stale. Until then the map reads its deals. */
export async function recountMap(outer: Store, signal?: AbortSignal) {
  let isMore = true;
  while (isMore && !signal?.aborted) {
    isMore = await inTransaction(outer, async (store) => {
      await lockName(store.db, 'recount map');
      await lookUpByIndex(store.db);
      return (await recountSome(store)) === CELLS_PER_STEP;
    });
  }
}

/**
 * One statement, so that the marks that it clears are exactly those of the changes that it counts.
 * It waits while there are drafts, which one update of another table will publish.
 */
async function recountSome(store: Store) {
  const now = sql`${store.clock()}::timestamptz`;
  const isDue = sql`fine_cell = any(array(select fine_cell from due))`;
  const { rows } = await sql`
    with due as materialized (
      select distinct fine_cell from stale_map_cells
      where stale_at <= ${now} and not exists (select from imports where not is_published)
      limit ${sql.lit(CELLS_PER_STEP)}),
    unmarked as (delete from stale_map_cells where ${isDue}),
    emptied as (delete from map_pieces where ${isDue}),
    unended as materialized (
      select id, fine_cell, coarse_cell, is_demo, latitude, longitude, price_per_participant, starts_at, ends_at,
        ${tileOf(BLOCK_DEGREES)} as block, ${tileOf(PLOT_DEGREES)} as plot
      from deals where ${isDue} and hidden_at is null and ${isUnended(store)}),
    marked as (
      insert into stale_map_cells
      select fine_cell, coarse_cell, min(changes_at) from unended,
        coalesce(case when starts_at > ${now} then starts_at end, ends_at + interval '1 microsecond') as changes_at
      where changes_at is not null group by fine_cell, coarse_cell),
    totals as (
      select fine_cell, coarse_cell, is_demo, block, plot, 2 - grouping(plot) - grouping(latitude) as depth,
        min(latitude) as south, max(latitude) as north, min(longitude) as west, max(longitude) as east,
        sum(latitude) as latitude_sum, sum(longitude) as longitude_sum,
        count(*), min(price_per_participant) as lowest_price, min(id) as deal_id
      from unended where starts_at is null or starts_at <= ${now}
      group by fine_cell, coarse_cell, is_demo, block, rollup (plot, (latitude, longitude))),
    stored as (
      insert into map_pieces
      select fine_cell, coarse_cell, depth, is_demo,
        case depth when 0 then 0 when 1 then block else plot end, coalesce(plot, block),
        cos(up) * cos(across), cos(up) * sin(across), sin(up),
        radians(sqrt((north - south) ^ 2 + (east - west) ^ 2)) / 2,
        south, north, west, east, latitude_sum, longitude_sum, count, lowest_price, deal_id
      from totals, radians((south + north) / 2) as up, radians((west + east) / 2) as across
      order by 1, 3, 5)
    select from due`.execute(store.db);
  return rows.length;
}
