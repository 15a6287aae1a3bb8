import { sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import { inTransaction, isAmong, type Store } from '../../platform/database/store';
import { forbidden } from '../../platform/errors';
import { announce } from '../../platform/realtime/sockets';
import { lockPair } from '../accounts';
import { friendshipWith } from '../friends';
import { takeBack } from '../notifications';
import { lockConversations, tell } from './readers';

// Who enters and leaves a conversation.

/** Resolves to the conversation's id. */
export const openPair = (outer: Store, actor: Shopper, personId: string) =>
  inTransaction(outer, async (store) => {
    await lockPair(store, actor.id, personId);
    if ((await friendshipWith(store, actor.id, personId)) !== 'accepted')
      throw forbidden('not-friends', (say) => say.conversations.refusals['not-friends']);
    const [userId, targetUserId] = [actor.id, personId].sort();
    const { id } = await store.db
      .insertInto('conversations')
      .values({ userId, targetUserId })
      .onConflict((conflict) =>
        conflict.columns(['userId', 'targetUserId']).doUpdateSet({ userId }),
      )
      .returning('id')
      .executeTakeFirstOrThrow();
    await admit(store, id, [actor.id, personId]);
    return id;
  });

export async function enterGroup(
  store: Store,
  { groupId, userId, isNamed }: { groupId: string; userId: string; isNamed: boolean },
) {
  const { id } = await store.db
    .insertInto('conversations')
    .values({ groupId })
    .onConflict((conflict) => conflict.column('groupId').doUpdateSet({ groupId }))
    .returning('id')
    .executeTakeFirstOrThrow();
  if (isNamed) await tell(store, await admit(store, id, [userId]));
}

/** Resolves to the places of those who were not yet in it. */
function admit({ db, clock }: Store, conversationId: string, userIds: string[]) {
  const place = { isPresent: true, leftPosition: null, activeAt: clock() };
  return db
    .insertInto('conversationMembers')
    .values(userIds.map((userId) => ({ conversationId, userId, ...place })))
    .onConflict((conflict) =>
      conflict
        .columns(['conversationId', 'userId'])
        .doUpdateSet(place)
        .where('conversationMembers.isPresent', '=', false),
    )
    .returning(['conversationId', 'userId'])
    .execute();
}

export async function leaveGroup(
  store: Store,
  { groupId, userId }: { groupId: string; userId: string },
) {
  const conversation = await store.db
    .selectFrom('conversations')
    .select('id')
    .where('groupId', '=', groupId)
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (conversation) await dismiss(store, conversation.id, [userId]);
}

async function dismiss(store: Store, conversationId: string, userIds: string[]) {
  await store.db
    .updateTable('conversationMembers')
    .set({
      isPresent: false,
      leftPosition: sql`(select last_position from conversations where id = ${conversationId})`,
    })
    .where('isPresent', '=', true)
    .where('conversationId', '=', conversationId)
    .where(isAmong('userId', userIds))
    .execute();
  await takeBack(store, 'message', userIds, { conversationId });
}

/** Lifting the block does not bring the pair's conversation back: they must be friends again. */
export async function partWriters(
  store: Store,
  { userId, personId }: { userId: string; personId: string },
) {
  const both = [userId, personId];
  const shared = await store.db
    .selectFrom('conversationMembers as one')
    .innerJoin('conversationMembers as other', 'other.conversationId', 'one.conversationId')
    .innerJoin('conversations', 'conversations.id', 'one.conversationId')
    .select(['conversations.id', 'conversations.groupId'])
    .where('one.userId', '=', userId)
    .where('other.userId', '=', personId)
    .execute();
  if (!shared.length) return;
  const ids = shared.map(({ id }) => id);
  await lockConversations(store, ids);
  for (const { id, groupId } of shared) if (!groupId) await dismiss(store, id, both);
  await nextEdition(store, ids).where(isAmong('userId', both)).execute();
  // Not as the conversation's event, which someone who is now outside it never gets.
  await announce(store.db, 'friends', both);
}

/** A new edition tells a client to drop the messages that it holds. */
const nextEdition = ({ db }: Store, conversationIds: string[]) =>
  db
    .updateTable('conversationMembers')
    .set({ edition: sql`edition + 1` })
    .where(isAmong('conversationId', conversationIds))
    .where('isPresent', '=', true);

/** Tells their members that messages have gone from these conversations. */
export async function revise(store: Store, conversationIds: string[]) {
  await lockConversations(store, conversationIds);
  const places = nextEdition(store, conversationIds).returning(['conversationId', 'userId']);
  await tell(store, await places.execute());
}

/** For a user who is being disabled or erased, whose messages go with them. */
export async function withdrawWriter(store: Store, userId: string) {
  const places = await store.db
    .selectFrom('conversationMembers')
    .select('conversationId')
    .where('userId', '=', userId)
    .execute();
  await revise(
    store,
    places.map(({ conversationId }) => conversationId),
  );
}
