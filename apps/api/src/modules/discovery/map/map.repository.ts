import { type MapQuery, type MapWindow, metresBetween } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isInFeed } from '../../catalogue/deal-conditions';
import { cellsTouching, type Circle } from '../../geo/grid';
import type { Cluster } from './clusters';

function circleAround({ south, west, north, east }: MapWindow): Circle {
  const centre = { latitude: (south + north) / 2, longitude: (west + east) / 2 };
  const toCorner = (latitude: number) => metresBetween(centre, { latitude, longitude: east });
  return { ...centre, radiusMetres: Math.max(toCorner(south), toCorner(north)) };
}

/** The feed's deals in the window, grouped by squares of `degrees`, the fullest first. */
export async function findClusters(store: Store, circle: Circle, query: MapQuery, degrees: number) {
  const seen = circleAround(query);
  const { column, cells } = cellsTouching(seen.radiusMetres < circle.radiusMetres ? seen : circle);
  const { rows } = await sql<Cluster>`
    select squares.*, (select headline from deals where id = squares.deal_id) as headline
    from (
      select count(*), min(price_per_participant) as lowest_price, min(id) as deal_id,
        avg(latitude) as latitude, min(latitude) as south, max(latitude) as north,
        avg(longitude) as longitude, min(longitude) as west, max(longitude) as east
      from deals
      where ${sql.ref(`deals.${column}`)} = any(${cells}::integer[])
        and latitude between ${query.south} and ${query.north}
        and longitude between ${query.west} and ${query.east}
        and ${isInFeed(store, circle, query)}
      group by floor(latitude / ${degrees}), floor(longitude / ${degrees})
    ) as squares
    order by count desc, deal_id`.execute(store.db);
  return rows;
}
