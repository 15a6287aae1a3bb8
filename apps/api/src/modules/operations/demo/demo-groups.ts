import { sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import { DEMO_LOGIN } from '../../accounts';
import { isOnOffer } from '../../catalogue';
import { openGroup, takeSeat } from '../../redemption';

const DEALS_PER_CITY = 4;
// So many of a city's groups are one seat from full, so that one is left after a visitor fills another.
const NEARLY_FULL_PER_CITY = 2;
// A group is followed by the next while it still has this long to run.
const OVERLAP_MS = 3_600_000;
const LOCK = sql`hashtext('synchronia demo groups')`;

/** Each city's chosen group deals that have no lasting open group of invented people. */
async function findDealsInNeed(store: Store) {
  const { rows } = await sql<{ id: string; participants: number; place: number }>`
    select id, participants, place from (
      select deals.id, participants, row_number() over (partition by city order by participants > 6, ref, deals.id) as place
      from deals join businesses on businesses.id = deals.business_id
      where deals.is_demo and participants > 2 and stock is null and ${isOnOffer(store)}
    ) as chosen
    where place <= ${DEALS_PER_CITY} and not exists (
      select from groups join group_members on group_id = groups.id and seat = 1
        join users on users.id = user_id and users.is_demo and email <> ${DEMO_LOGIN.email}
      where groups.deal_id = chosen.id and groups.is_open and ends_at > ${new Date(+store.clock() + OVERLAP_MS)})`.execute(
    store.db,
  );
  return rows;
}

async function findFreePeople({ db }: Store, dealId: string, count: number) {
  const { rows } = await sql<{ id: string }>`
    select id from users
    where is_demo and email <> ${DEMO_LOGIN.email} and not exists (
      select from group_members where deal_id = ${dealId} and user_id = users.id and is_open)
    order by md5(id || ${dealId}) limit ${count}`.execute(db);
  return rows.map(({ id }): Shopper => ({ kind: 'shopper', id, language: 'en' }));
}

/** Sees to it that a visitor always finds groups to join. They are made by the ordinary rules. */
export const keepDemoGroups = (store: Store) =>
  store.db.connection().execute(async (db) => {
    // Two servers at once would seat twice the people, and overfill a group.
    await sql`select pg_advisory_lock(${LOCK})`.execute(db);
    await startGroups({ ...store, db }).finally(() =>
      sql`select pg_advisory_unlock(${LOCK})`.execute(db),
    );
  });

async function startGroups(store: Store) {
  for (const { id, participants, place } of await findDealsInNeed(store)) {
    const size = place <= NEARLY_FULL_PER_CITY ? participants - 1 : Math.floor(participants / 2);
    const [starter, ...others] = await findFreePeople(store, id, size);
    if (!starter) continue;
    const groupId = await openGroup(store, starter, id);
    for (const person of others) await takeSeat(store, person, groupId);
  }
}
