import { sql } from 'kysely';
import { openPage, PAGE_SIZE, type PageQuery } from '../../../platform/database/paging';
import { PREPARED, unseen } from '../../../platform/database/prepared-statements';
import { isAmong, type Store } from '../../../platform/database/store';
import { isReachable, selectPeople } from '../../accounts';
import { isKnownTo } from '../../friends';
import { type Circle, spotsWithin } from '../../geo';

/** SQL about a row of `users`: this viewer may find it. */
export const isListed = (store: Store, viewerId: string) =>
  sql<boolean>`(not users.is_hidden and ${isReachable(store, viewerId)})`;

/** A hidden user is still seen by those who know them, and by themselves. */
export const findPerson = (store: Store, id: string, viewerId: string) =>
  selectPeople(store)
    .where('users.id', '=', id)
    .$if(id !== viewerId, (query) =>
      query.where(isReachable(store, viewerId)).where(isKnownTo(viewerId)),
    )
    .executeTakeFirst();

export const findPeople = (store: Store, ids: string[]) =>
  selectPeople(store).where(isAmong('users.id', ids)).modifyEnd(PREPARED).execute();

/**
 * One page of other users, nearest first. It reads only which spot of the grid
 * each user is in, so no series of questions can tell where in that spot they are. Spots are
 * visited from the centre outwards, and the query stops once it has counted enough.
 */
export async function findNearbyPeople(
  store: Store,
  circle: Circle,
  viewerId: string,
  query: PageQuery,
) {
  const spots = spotsWithin(circle);
  const list = ['people', circle.latitude, circle.longitude];
  const { key, offset, countCap, answer } = openPage(query, list, ['integer', 'text']);
  const cap = unseen(countCap, 'bigint');
  const { rows } = await sql<{ id: string; place: number }>`
    select found.id, grid.place
    from unnest(${spots.map(({ cell }) => cell)}::integer[]) with ordinality as grid (spot, place)
    cross join lateral (
      select users.id from users
      where users.spot = grid.spot and users.id <> ${viewerId} and ${isListed(store, viewerId)}
        ${key ? sql`and (grid.place, users.id) > (${key[0]}::bigint, ${key[1]})` : sql``}
      order by users.id limit ${cap}
    ) as found
    order by grid.place, found.id limit ${cap} ${PREPARED}`.execute(store.db);

  const shown = rows.slice(offset, offset + PAGE_SIZE);
  const last = shown.at(-1);
  const found = shown.map(({ id, place }) => ({
    id,
    metres: spots[place - 1]?.metres ?? 0,
  }));
  return { found, paging: answer(rows.length, last && [last.place, last.id]) };
}
