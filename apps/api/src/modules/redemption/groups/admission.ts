import { type Expression, sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { isUnblocked } from '../../accounts';
import { isFriend } from '../../friends';
import { holdsEmptySeats, memberCount, starterFirst } from '../lapse-conditions';

// What one group asks of someone who would join it. The SQL is about a row of `groups`.

export interface Admission {
  /** The code of the refusal, for someone whom it does not let in. */
  bar: 'removed' | 'cannot-join' | 'friends-only' | null;
  /** So many units of a limited deal must be left for it to fill. */
  unheldSeats: number;
}

export const barTo = (userId: string | Expression<string>) => sql<Admission['bar']>`case
  when exists (select from group_removals where group_id = groups.id and user_id = ${userId}) then 'removed'
  when groups.audience = 'friends' and not exists (
    select from (select user_id from group_members where group_id = groups.id order by ${starterFirst} limit 1) as starter
    where ${isFriend('starter.user_id', userId)}) then 'friends-only'
  when exists (select from group_members
    where group_id = groups.id and not ${isUnblocked('group_members.user_id', userId)}) then 'cannot-join' end`;

export const unheldSeats = (store: Store) =>
  sql<number>`case when ${holdsEmptySeats(store)} then 0 else groups.seats - ${memberCount} end`;

export const findAdmission = (store: Store, groupId: string, userId: string): Promise<Admission> =>
  store.db
    .selectFrom('groups')
    .select([barTo(userId).as('bar'), unheldSeats(store).as('unheldSeats')])
    .where('id', '=', groupId)
    .executeTakeFirstOrThrow();
