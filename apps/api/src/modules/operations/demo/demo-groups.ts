import { meetingChoices, nairobiWallTime, type ServiceHours } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import type { Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { DEMO_LOGIN } from '../../accounts';
import { isOnOffer } from '../../catalogue';
import { writeMessage } from '../../conversations';
import { openGroup, takeSeat } from '../../redemption';

const DEALS_PER_CITY = 4;
// So many of a city's groups are one seat from full, so that one is left after a visitor fills another.
const NEARLY_FULL_PER_CITY = 2;
// A group is followed by the next while it still has this long to run.
const OVERLAP_MS = 3_600_000;
const HOURS_TO_MEET = [19, 16, 18, 11];
const NOTES = [
  'First time for me. Everyone is welcome.',
  'We will wait at the entrance. Come as you are.',
  'New in town, and would love some company for this.',
  '',
];
const GREETINGS = ['Karibuni! Thanks for joining.', 'Asante! The time suits me. See you there.'];
const LOCK = sql`hashtext('synchronia demo groups')`;

/** Each city's chosen group deals that have no lasting open group of invented people. */
async function findDealsInNeed(store: Store) {
  const { rows } = await sql<{
    id: string;
    participants: number;
    place: number;
    valid: ServiceHours[];
  }>`
    select id, participants, valid, place from (
      select deals.id, participants, valid, row_number() over (partition by city order by participants > 6, ref, deals.id) as place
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

/** The deal's first allowed time from this hour on, so many of its days from now. */
export function demoMeetAt({ clock }: Store, valid: ServiceHours[], days: number, hour: number) {
  const now = clock();
  const choices = meetingChoices({ now, startedAt: now, valid, notAfter: null });
  const times = (choices[days] ?? choices.at(-1))?.times.map((time) => new Date(time)) ?? [];
  return times.find((time) => nairobiWallTime(time).getUTCHours() >= hour) ?? times[0];
}

/** Resolves to the id of a group's conversation. */
export const conversationOf = async ({ db }: Store, groupId: string) =>
  (
    await db
      .selectFrom('conversations')
      .select('id')
      .where('groupId', '=', groupId)
      .executeTakeFirstOrThrow()
  ).id;

/** Two servers at once would seat twice the people, and overfill a group. */
export const inDemoTurn = (store: Store, work: (store: Store) => Promise<void>) =>
  store.db.connection().execute(async (db) => {
    await sql`select pg_advisory_lock(${LOCK})`.execute(db);
    await work({ ...store, db }).finally(() => sql`select pg_advisory_unlock(${LOCK})`.execute(db));
  });

/** Sees to it that a visitor always finds groups to join. They are made by the ordinary rules. */
export const keepDemoGroups = ({ store, settings }: Pick<Services, 'settings' | 'store'>) =>
  inDemoTurn(store, (inner) => startGroups(inner, settings.features.includes('friends')));

async function startGroups(store: Store, hasPlans: boolean) {
  for (const { id, participants, valid, place } of await findDealsInNeed(store)) {
    const size = place <= NEARLY_FULL_PER_CITY ? participants - 1 : Math.floor(participants / 2);
    const people = await findFreePeople(store, id, size);
    const [starter, ...others] = people;
    if (!starter) continue;
    const meetAt = demoMeetAt(store, valid, place, HOURS_TO_MEET[place - 1] ?? 0);
    const plan = hasPlans ? { meetAt, note: NOTES[place - 1], isNamed: true } : {};
    const groupId = await openGroup(store, starter, id, undefined, plan);
    for (const person of others) await takeSeat(store, person, groupId, hasPlans);
    if (!hasPlans) continue;
    const conversationId = await conversationOf(store, groupId);
    for (const [index, text] of GREETINGS.entries()) {
      const writer = people[index];
      if (writer) await writeMessage(store, writer, conversationId, { clientId: 'demo', text });
    }
  }
}
