import { limits } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import { inTransaction, lockName, type Store } from '../../platform/database/store';
import { invalidInput, notFound, tooManyRequests } from '../../platform/errors';
import { announce } from '../../platform/realtime/sockets';
import { assertConfirmed, lockPair } from '../accounts';
import { notify } from '../notifications';
import { isLinkOf } from './links';
import { DECLINE_DAYS, findStanding, friendshipWith } from './standing';

const DAY_MS = 24 * 3_600_000;

/** Asks, or accepts. `link` is the code of the person's own link, for one who hides. */
export async function befriend(outer: Store, actor: Shopper, personId: string, link = '') {
  if (personId === actor.id) throw invalidInput({ userId: (say) => say.friends.notYourself });
  await inTransaction(outer, async (store) => {
    await lockPair(store, actor.id, personId);
    const standing = await findStanding(store, actor.id, personId);
    if (!standing || !(standing.isKnown || (await isLinkOf(store, personId, link))))
      throw notFound((say) => say.userNotFound);
    // Also a request that they had declined, which its sender still takes to be open.
    if (standing.hasAsked) await accept(store, actor.id, personId);
    else if (standing.state !== 'accepted') await ask(store, actor, personId);
  });
}

/** It does the same whether or not the person has declined before. Only what they are shown differs. */
async function ask(store: Store, actor: Shopper, personId: string) {
  const { db } = store;
  const now = store.clock();
  await assertConfirmed(store, actor);
  await lockName(db, `requests of ${actor.id}`);
  const today = await db
    .selectFrom('friendRequests')
    .select(['targetUserId', 'createdAt'])
    .where('userId', '=', actor.id)
    .where('createdAt', '>', new Date(+now - DAY_MS))
    .orderBy('createdAt')
    .execute();
  const isRepeat = today.some(({ targetUserId }) => targetUserId === personId);
  if (!isRepeat && today[0] && today.length >= limits.friendRequestsPerDay) {
    throw tooManyRequests(+today[0].createdAt + DAY_MS - +now, (say) =>
      say.friends.tooManyRequests(limits.friendRequestsPerDay),
    );
  }
  const isShown = async () => (await friendshipWith(store, personId, actor.id)) === 'incoming';
  const wasShown = await isShown();
  const request = { isOpen: true, createdAt: now };
  await db
    .insertInto('friendRequests')
    .values({ userId: actor.id, targetUserId: personId, ...request })
    .onConflict((conflict) => conflict.columns(['userId', 'targetUserId']).doUpdateSet(request))
    .execute();
  const isNews = !wasShown && (await isShown());
  await announce(db, 'friends', isNews ? [actor.id, personId] : [actor.id]);
  // Withdrawing and asking again does not ring their phone again.
  if (isNews && !isRepeat)
    await notify(store, 'friend-request', [{ userId: personId, personId: actor.id, details: {} }]);
}

async function accept(store: Store, userId: string, askerId: string) {
  await addFriends(store, [[userId, askerId]]);
  await sql`delete from declined_requests where ${isBetween(userId, askerId)}`.execute(store.db);
  await closeRequests(store, userId, askerId);
  await notify(store, 'friend-accepted', [{ userId: askerId, personId: userId, details: {} }]);
}

/** With no request and no word to anyone. */
export async function addFriends({ db, clock }: Store, pairs: [string, string][]) {
  const rows = pairs.flatMap(([one, other]) => [
    { userId: one, targetUserId: other, createdAt: clock() },
    { userId: other, targetUserId: one, createdAt: clock() },
  ]);
  await db
    .insertInto('friends')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Withdraws, declines or ends, whichever there is to do. */
export const unfriend = (outer: Store, actor: Shopper, personId: string) =>
  inTransaction(outer, async (store) => {
    const { db } = store;
    await lockPair(store, actor.id, personId);
    const state = await friendshipWith(store, actor.id, personId);
    if (state === 'incoming') await decline(store, actor.id, personId);
    await endFriendship(store, actor.id, personId);
    await closeRequest(store, actor.id, personId);
    // A trigger announces the end of a friendship. A decline is told to nobody but its maker.
    if (state === 'outgoing') await announce(db, 'friends', [actor.id, personId]);
    if (state === 'incoming') await announce(db, 'friends', [actor.id]);
  });

function decline({ db, clock }: Store, userId: string, askerId: string) {
  const createdAt = clock();
  return db
    .insertInto('declinedRequests')
    .values({ userId, targetUserId: askerId, createdAt })
    .onConflict((conflict) =>
      conflict.columns(['userId', 'targetUserId']).doUpdateSet({ createdAt }),
    )
    .execute();
}

/** After a block nothing stands between the two, and lifting it brings nothing back. */
export async function partBlocked(
  store: Store,
  { userId, personId }: { userId: string; personId: string },
) {
  await endFriendship(store, userId, personId);
  await closeRequests(store, userId, personId);
}

const isBetween = (oneId: string, otherId: string) =>
  sql`(user_id, target_user_id) in ((${oneId}, ${otherId}), (${otherId}, ${oneId}))`;

const endFriendship = ({ db }: Store, oneId: string, otherId: string) =>
  sql`delete from friends where ${isBetween(oneId, otherId)}`.execute(db);

const closeRequest = ({ db }: Store, userId: string, targetUserId: string) =>
  db
    .updateTable('friendRequests')
    .set({ isOpen: false })
    .where((request) => request.and({ userId, targetUserId, isOpen: true }))
    .execute();

const closeRequests = ({ db }: Store, oneId: string, otherId: string) =>
  sql`update friend_requests set is_open = false where is_open and ${isBetween(oneId, otherId)}`.execute(
    db,
  );

/** A decline stays for as long as a request that it hides is open. */
export async function removeOldRequests({ db, clock }: Store) {
  const daysAgo = (days: number) => new Date(+clock() - days * DAY_MS);
  await sql`delete from friend_requests where not is_open and created_at < ${daysAgo(1)}`.execute(
    db,
  );
  await sql`
    delete from declined_requests as declined where created_at < ${daysAgo(DECLINE_DAYS)} and not exists (
      select from friend_requests
      where user_id = declined.target_user_id and target_user_id = declined.user_id and is_open)`.execute(
    db,
  );
}
