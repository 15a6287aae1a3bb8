import type { Friendship } from '@synchronia/domain';
import { type Expression, sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import { isReachable } from '../accounts';

// How two people stand with each other, as SQL and as reads.

export const DECLINE_DAYS = 30;

/** SQL: the user whose id is in `column` is the viewer's friend. */
export const isFriend = (
  column: string,
  viewerId: string | Expression<string>,
) => sql<boolean>`exists (
  select from friends where friends.user_id = ${viewerId} and friends.target_user_id = ${sql.ref(column)})`;

/** SQL about a row of `friend_requests`: its target is shown it. Its sender cannot tell. */
export const isWaiting = sql<boolean>`(friend_requests.is_open and not exists (
  select from declined_requests as declined
  where declined.user_id = friend_requests.target_user_id and declined.target_user_id = friend_requests.user_id
    and friend_requests.created_at < declined.created_at + ${DECLINE_DAYS * 24} * interval '1 hour'))`;

// The rest is about a row of `users`.
const standingOf = (viewerId: string) => sql<Friendship>`case
  when ${isFriend('users.id', viewerId)} then 'accepted'
  when exists (select from friend_requests
    where user_id = users.id and target_user_id = ${viewerId} and ${isWaiting}) then 'incoming'
  when exists (select from friend_requests
    where user_id = ${viewerId} and target_user_id = users.id and is_open) then 'outgoing'
  else 'none' end`;

/** It does not hide, or has shown itself to the viewer: as a friend, in a request, or by name in a group. */
export const isKnownTo = (viewerId: string) => sql<boolean>`(
  not users.is_hidden or ${standingOf(viewerId)} <> 'none' or exists (
    select from group_members as own join group_members as fellow using (group_id)
    where own.user_id = ${viewerId} and fellow.user_id = users.id and fellow.is_named))`;

/** No row for someone who is gone, disabled or behind a block. In a transaction it holds their account. */
const selectState = (store: Store, viewerId: string, personId: string) =>
  store.db
    .selectFrom('users')
    .select(standingOf(viewerId).as('state'))
    .where('users.id', '=', personId)
    .where(isReachable(store, viewerId))
    .$if(store.db.isTransaction, (query) => query.forKeyShare());

export const friendshipWith = async (store: Store, viewerId: string, personId: string) =>
  (await selectState(store, viewerId, personId).executeTakeFirst())?.state ?? 'none';

/** With what asking needs to know besides. */
export const findStanding = (store: Store, viewerId: string, personId: string) =>
  selectState(store, viewerId, personId)
    .select(isKnownTo(viewerId).as('isKnown'))
    .select(
      sql<boolean>`exists (select from friend_requests
        where user_id = users.id and target_user_id = ${viewerId} and is_open)`.as('hasAsked'),
    )
    .executeTakeFirst();
