import { sql } from 'kysely';
import { pageOf, pageWindow } from '../../database/paging';
import type { Store } from '../../database/store';
import { type Circle, spotsWithin } from '../region/grid';
import { isListed } from './people.repository';

/**
 * One page of other users, nearest first, and a capped count. It reads only which spot of the grid
 * each user is in, so no series of questions can tell where in that spot they are. Spots are
 * visited from the centre outwards, and the query stops once it has counted enough.
 */
export async function findNearbyPeople(
  store: Store,
  circle: Circle,
  viewerId: string,
  page: number,
) {
  const spots = spotsWithin(circle);
  const { countCap } = pageWindow(page);
  const { rows } = await sql<{ id: string; place: number }>`
    select found.id, grid.place
    from unnest(${spots.map(({ cell }) => cell)}::integer[]) with ordinality as grid (spot, place)
    cross join lateral (
      select users.id from users
      where users.spot = grid.spot and users.id <> ${viewerId} and ${isListed(store, viewerId)}
      order by users.id limit ${countCap}
    ) as found
    order by grid.place, found.id limit ${countCap}`.execute(store.db);

  const found = pageOf(rows, page).map(({ id, place }) => ({
    id,
    metres: spots[place - 1]?.metres ?? 0,
  }));
  return { found, count: rows.length };
}
