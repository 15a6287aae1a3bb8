import { type Conversation, conversationLimits } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { announce } from '../../platform/realtime/sockets';
import { isReachable } from '../accounts';
import { isFriend } from '../friends';

// Who may read what. Every read and write of a conversation starts here.

export const noConversation = () => notFound((say) => say.conversations.notFound);

/** SQL about a row of `groups`: it met or failed more than this many days ago. */
export const isLongPast = ({ clock }: Store, days: number) =>
  sql<boolean>`greatest(groups.ends_at, groups.meet_at) < ${clock()}::timestamptz - ${days * 24} * interval '1 hour'`;

export const refusalFor = (store: Store, viewerId: string) => sql<Conversation['refusal']>`case
  when groups.id is null and not ${isFriend('person.id', viewerId)} then 'not-friends'
  when ${isLongPast(store, conversationLimits.openDaysAfterGroup)} then 'conversation-closed' end`;

/** The conversations that the viewer is in. `own` is their place, and `person` the other of a pair. */
export const conversationsOf = (store: Store, viewerId: string) =>
  store.db
    .selectFrom('conversationMembers as own')
    .innerJoin('conversations', 'conversations.id', 'own.conversationId')
    .leftJoin('groups', 'groups.id', 'conversations.groupId')
    .leftJoin('deals', 'deals.id', 'groups.dealId')
    .leftJoin('users as person', (join) =>
      join.on(
        'person.id',
        '=',
        sql<string>`coalesce(nullif(conversations.user_id, ${viewerId}), conversations.target_user_id)`,
      ),
    )
    .where('own.userId', '=', viewerId)
    .where('own.isPresent', '=', true)
    .where(sql<boolean>`case when groups.id is null then ${isReachable(store, viewerId, 'person')}
      else ${store.showDemo} or not deals.is_demo end`);

export async function requirePlace(store: Store, viewerId: string, conversationId: string) {
  const place = await conversationsOf(store, viewerId)
    .select(['own.edition', 'groups.headline', refusalFor(store, viewerId).as('refusal')])
    .where('own.conversationId', '=', conversationId)
    .executeTakeFirst();
  if (!place) throw noConversation();
  return place;
}

/** SQL about a row of `messages`: it is of this conversation, and not hidden from the viewer. */
export const isShownIn = (
  store: Store,
  viewerId: string,
  conversationId: string | RawBuilder<unknown>,
) => sql<boolean>`(
  messages.conversation_id = ${conversationId} and messages.hidden_at is null
  and messages.sender_id <> all(array(
    select writer.id from conversation_members join users as writer on writer.id = user_id
    where conversation_id = ${conversationId} and not ${isReachable(store, viewerId, 'writer')})))`;

/**
 * Keeps the transaction to the index that holds messages in order. Most conversations are short, so
 * the planner would otherwise fetch and sort all of one, however long it is.
 */
export const readInOrder = ({ db }: Store) =>
  sql`set local enable_seqscan = off; set local enable_bitmapscan = off; set local jit = off`.execute(
    db,
  );

/** Reads at one instant, so that nobody is checked while inside and then reads what came after. */
export const inSnapshot = <Result>(outer: Store, work: (store: Store) => Promise<Result>) =>
  outer.db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (db) => {
      const store = { ...outer, db };
      await readInOrder(store);
      return work(store);
    });

/** Until the transaction ends, nobody else writes in these, enters them or leaves them. */
export const lockConversations = ({ db }: Store, ids: string[]) =>
  sql`select from conversations where id = any(${ids}::text[]) order by id for no key update`.execute(
    db,
  );

/** There is no room to join or leave: who hears is decided here, in the transaction of the change. */
export const tell = ({ db }: Store, places: { conversationId: string; userId: string }[]) =>
  announce(
    db,
    'conversations',
    places.map(({ conversationId, userId }) => `${conversationId} ${userId}`),
  );
