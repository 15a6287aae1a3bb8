import { type Coordinates, type MapQuery, type MapWindow, metresBetween } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import { keptQuery, type Slots } from '../../../platform/database/kept-query';
import { PREPARED, unseen } from '../../../platform/database/prepared-statements';
import type { Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue';
import { cellsTouching, type Circle, circleVector } from '../../geo';
import {
  filtersOn,
  type FiltersOn,
  filterValues,
  type FilterValues,
  isWithin,
  passes,
  type Vector,
} from '../deals/feed-conditions';

type Sql = RawBuilder<unknown>;
type Edges = Omit<MapWindow, 'zoom'>;
type Values = Edges & Vector & FilterValues & { cells: number[]; degrees: number };

/** Some deals: their middle, and the edges that hold them all. */
export interface Cluster extends Coordinates, Edges {
  count: number;
  lowestPrice: number;
  /** Of one of the deals. */
  dealId: string;
  /** Only of a lone deal. */
  lone: { adTitle: string; isGroup: boolean } | null;
}

/** In radii of the Earth, about 60 cm. Rounding cannot carry a deal so far across the circle's edge. */
const MARGIN = sql.lit(1e-7);

/** The feed's deals in the window, grouped by squares of `degrees`, the fullest first. */
export function findClusters(store: Store, circle: Circle, query: MapQuery, degrees: number) {
  const { south, west, north, east } = query;
  const seen = circleAround(query);
  const { column, cells } = cellsTouching(seen.radiusMetres < circle.radiusMetres ? seen : circle);
  const values = { south, west, north, east, cells, degrees };
  return findSquares(
    store,
    { ...values, ...circleVector(circle), ...filterValues(query, store.clock()) },
    { column, on: filtersOn(query) },
  );
}

function circleAround({ south, west, north, east }: Edges): Circle {
  const centre = { latitude: (south + north) / 2, longitude: (west + east) / 2 };
  const toCorner = (latitude: number) => metresBetween(centre, { latitude, longitude: east });
  return { ...centre, radiusMetres: Math.max(toCorner(south), toCorner(north)) };
}

const findSquares = keptQuery(
  (store, given: Slots<Values>, { column, on }: { column: string; on: FiltersOn }) => {
    const isNear = sql`${sql.ref(column)} = any(${unseen(given.cells, 'integer[]')}::integer[])`;
    const dealsWhere = (condition: Sql) => sql`
      select 1 as count, price_per_participant as lowest_price, id as deal_id,
        latitude as latitude_sum, longitude as longitude_sum,
        latitude as south, latitude as north, longitude as west, longitude as east
      from deals
      where ${condition} and latitude between ${given.south} and ${given.north}
        and longitude between ${given.west} and ${given.east}
        and ${isWithin(given)} and ${isOnOffer(store)} and ${passes(on, given)}`;
    // No totals are stored for a filter, so its best plan may depend on its values.
    const isFiltered = Object.values(on).some(Boolean);
    const parts = isFiltered ? dealsWhere(isNear) : storedParts(store, given, isNear, dealsWhere);
    return sql<Cluster>`
      select squares.*, case when count = 1 then (
        select json_build_object('adTitle', headline, 'isGroup', participants > 1)
        from deals where id = squares.deal_id) end as lone
      from (
        select sum(count) as count, min(lowest_price) as lowest_price, min(deal_id) as deal_id,
          sum(latitude_sum) / sum(count) as latitude, min(south) as south, max(north) as north,
          sum(longitude_sum) / sum(count) as longitude, min(west) as west, max(east) as east
        from (${parts}) as parts
        group by floor(south / ${given.degrees}), floor(west / ${given.degrees})
      ) as squares
      order by count desc, deal_id ${isFiltered ? sql`` : PREPARED}`;
  },
);

/**
 * The largest stored pieces that lie wholly in the window, the circle and one square, and the deals
 * of the cells that have changed since they were counted. Only a piece that an edge cuts is opened.
 */
function storedParts(
  store: Store,
  given: Slots<Values>,
  isNear: Sql,
  dealsWhere: (condition: Sql) => Sql,
) {
  const { x, y, z, minDot, degrees } = given;
  const closeness = sql`(x * ${x} + y * ${y} + z * ${z})`;
  const pastEdge = sql`(sqrt(abs(2 - 2 * ${closeness})) - sqrt(2 - 2 * ${minDot}::float8))`;
  const isWhole = sql`${pastEdge} < -reach - ${MARGIN}
    and south >= ${given.south} and north <= ${given.north} and west >= ${given.west} and east <= ${given.east}
    and floor(south / ${degrees}) = floor(north / ${degrees}) and floor(west / ${degrees}) = floor(east / ${degrees})`;
  const totals = sql`count, lowest_price, deal_id, latitude_sum, longitude_sum, south, north, west, east`;
  const piecesWhere = (condition: Sql) => sql`
    select fine_cell, tile, is_demo, ${totals}, ${isWhole} as is_whole from map_pieces
    where ${condition} and ${pastEdge} < reach + ${MARGIN}
      and north >= ${given.south} and south <= ${given.north} and east >= ${given.west} and west <= ${given.east}`;
  const opened = (pieces: Sql, depth: number, condition: Sql = sql`true`) => sql`
    select inside.* from ${pieces} as cut, lateral (${piecesWhere(sql`
      fine_cell = cut.fine_cell and depth = ${sql.lit(depth)} and parent = cut.tile and is_demo = cut.is_demo
      and ${condition}`)} offset 0) as inside
    where not cut.is_whole`;

  return sql`
    with stale as materialized (
      select distinct fine_cell from stale_map_cells where ${isNear} and stale_at <= ${store.clock()}),
    blocks as materialized (${piecesWhere(sql`
      ${isNear} and depth = 0 and fine_cell not in (select fine_cell from stale)
      ${store.showDemo ? sql`` : sql`and not is_demo`}`)}),
    plots as materialized (${opened(sql`blocks`, 1)})
    select ${totals} from blocks where is_whole union all
    select ${totals} from plots where is_whole union all
    select ${totals} from (${opened(sql`plots`, 2, sql`${closeness} >= ${minDot}`)}) as positions union all
    select fresh.* from stale, lateral (${dealsWhere(sql`fine_cell = stale.fine_cell`)} offset 0) as fresh`;
}
