import {
  addFriend,
  type Friendship,
  getFriendship,
  listFriends,
  makeFriendLink,
  openFriendLink,
  removeFriend,
  removeFriendLink,
} from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import { readNewestFirst } from '../../platform/database/paging';
import { done, type Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { isReachable, selectPeople, toPerson } from '../accounts';
import { befriend, unfriend } from './friendships';
import { dropLink, ownLink, requireLinkOwner } from './links';
import { friendshipWith, isWaiting } from './standing';

/** The other person of each tie, and since when. */
function tiesOf(userId: string, state: Exclude<Friendship, 'none'>) {
  const rest = {
    accepted: sql`target_user_id as id from friends where user_id = ${userId}`,
    outgoing: sql`target_user_id as id from friend_requests where user_id = ${userId} and is_open`,
    incoming: sql`user_id as id from friend_requests where target_user_id = ${userId} and ${isWaiting}`,
  }[state];
  return sql<{ id: string; createdAt: Date }>`(select created_at, ${rest})`.as('ties');
}

export function friendRoutes(route: Route, { store }: Services) {
  const answer = async (actor: Shopper, personId: string) => ({
    state: await friendshipWith(store, actor.id, personId),
  });

  route(addFriend, ({ actor, params: { userId }, body }) =>
    befriend(store, actor, userId, body.link).then(() => answer(actor, userId)),
  );
  route(removeFriend, ({ actor, params: { userId } }) =>
    unfriend(store, actor, userId).then(() => answer(actor, userId)),
  );
  route(getFriendship, ({ actor, params }) => answer(actor, params.userId));

  route(listFriends, async ({ actor, query, origin }) => {
    const { rows, paging, total } = await readNewestFirst(
      query,
      ['friends', query.state],
      ['ties.createdAt', 'users.id'],
      selectPeople(store)
        .innerJoin(tiesOf(actor.id, query.state), 'ties.id', 'users.id')
        .where(isReachable(store, actor.id)),
    );
    return { ...paging, total, friends: rows.map((row) => toPerson(origin, row)) };
  });

  route(makeFriendLink, async ({ actor }) => ({ code: await ownLink(store, actor) }));
  route(removeFriendLink, ({ actor }) => dropLink(store, actor).then(done));
  route(openFriendLink, async ({ actor, params, origin }) => ({
    user: toPerson(origin, await requireLinkOwner(store, actor, params.code)),
  }));
}
