import { type Conversation, conversationLimits, cutText } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Shopper } from '../../platform/actor';
import {
  fromMicroseconds,
  openPage,
  PAGE_SIZE,
  type PageQuery,
  toMicroseconds,
} from '../../platform/database/paging';
import { inTransaction, isAmong, type Store } from '../../platform/database/store';
import { pictureUrl } from '../../platform/files/picture-urls';
import { dealCover, shownImages } from '../catalogue';
import { takeBack } from '../notifications';
import {
  conversationsOf,
  inSnapshot,
  isLongPast,
  isShownIn,
  lockConversations,
  noConversation,
  readInOrder,
  refusalFor,
  requirePlace,
  tell,
} from './readers';

// A member's conversations, and what they have read of each.

const PREVIEW_LENGTH = 120;
const OWN = sql`own.conversation_id`;

const unreadCount = (store: Store, viewerId: string) => sql<number>`(select count(*) from (
  select from messages
  where ${isShownIn(store, viewerId, OWN)} and position > own.read_position and sender_id <> ${viewerId}
  order by position desc limit ${conversationLimits.unreadCount}) as unread)`;

async function describe(store: Store, viewerId: string, origin: string, ids: string[]) {
  const rows = await conversationsOf(store, viewerId)
    .leftJoinLateral(
      store.db
        .selectFrom('messages')
        .select(['senderId', 'text', 'cardKind', 'createdAt'])
        .select(sql<string>`(select username from users where id = sender_id)`.as('senderName'))
        .where(isShownIn(store, viewerId, OWN))
        .orderBy('position', 'desc')
        .limit(1)
        .as('last'),
      (join) => join.onTrue(),
    )
    .select(['conversations.id', 'conversations.groupId', 'groups.headline', 'groups.dealId'])
    .select(['deals.category', shownImages.as('images')])
    .select(
      sql<string | null>`(select name from businesses where id = deals.business_id)`.as('business'),
    )
    .select(['person.id as personId', 'person.username', 'person.photo'])
    .select(['last.senderId', 'last.senderName', 'last.text', 'last.cardKind', 'last.createdAt'])
    .select([refusalFor(store, viewerId).as('refusal'), unreadCount(store, viewerId).as('unread')])
    .where(isAmong('own.conversationId', ids))
    .execute();
  rows.sort((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
  return rows.map(({ dealId, category, images, senderId, createdAt, ...row }): Conversation => ({
    _id: row.id,
    groupId: row.groupId,
    personId: row.personId,
    title: row.headline ?? row.username ?? '',
    picture:
      dealId && category
        ? dealCover(origin, { id: dealId, category, images }).url
        : pictureUrl(origin, row.photo ?? ''),
    businessName: row.business,
    refusal: row.refusal,
    unreadCount: row.unread,
    lastMessage:
      senderId && createdAt
        ? {
            senderId,
            senderName: row.senderName ?? '',
            text: cutText(row.text ?? '', PREVIEW_LENGTH),
            cardKind: row.cardKind,
            createdAt: createdAt.toISOString(),
          }
        : null,
  }));
}

export const readConversation = (outer: Store, viewerId: string, origin: string, id: string) =>
  inSnapshot(outer, async (store) => {
    const [conversation] = await describe(store, viewerId, origin, [id]);
    if (!conversation) throw noConversation();
    return conversation;
  });

export function readInbox(outer: Store, viewerId: string, origin: string, query: PageQuery) {
  const { key, offset, countCap, answer } = openPage(query, ['inbox'], ['integer', 'text']);
  const isLeft = key
    ? sql<boolean>`(own.active_at, own.conversation_id) < (${fromMicroseconds(key[0])}, ${key[1]})`
    : sql<boolean>`true`;
  return inSnapshot(outer, async (store) => {
    const left = await conversationsOf(store, viewerId)
      .select(['conversations.id', toMicroseconds(sql`own.active_at`).as('moment')])
      .where(isLeft)
      .where(
        sql<boolean>`(conversations.last_position > 0
        or (${isLongPast(store, conversationLimits.openDaysAfterGroup)}) is not true)`,
      )
      .orderBy('own.activeAt', 'desc')
      .orderBy('own.conversationId', 'desc')
      .limit(countCap)
      .execute();
    const page = left.slice(offset, offset + PAGE_SIZE);
    const last = page.at(-1);
    const ids = page.map(({ id }) => id);
    return {
      ...answer(left.length, last && [last.moment, last.id]),
      conversations: await describe(store, viewerId, origin, ids),
      unreadCount: await countUnread(store, viewerId),
    };
  });
}

async function countUnread(store: Store, viewerId: string, conversationId?: string) {
  const { count } = await conversationsOf(store, viewerId)
    .select(sql<number>`coalesce(sum(${unreadCount(store, viewerId)}), 0)::integer`.as('count'))
    .whereRef('own.readPosition', '<', 'conversations.lastPosition')
    .$if(!!conversationId, (own) => own.where('own.conversationId', '=', conversationId ?? ''))
    .executeTakeFirstOrThrow();
  return count;
}

/** In the conversation's turn, so that the notification of a message that comes meanwhile stays. */
export const markRead = (outer: Store, actor: Shopper, conversationId: string, position?: number) =>
  inTransaction(outer, async (store) => {
    await lockConversations(store, [conversationId]);
    await requirePlace(store, actor.id, conversationId);
    const mark = sql<number>`(select least(last_position, ${position ?? null}::integer)
      from conversations where id = ${conversationId})`;
    const moved = await store.db
      .updateTable('conversationMembers')
      .set({ readPosition: mark })
      .where((place) => place.and({ conversationId, userId: actor.id }))
      .where('readPosition', '<', mark)
      .returning(['conversationId', 'userId'])
      .execute();
    await tell(store, moved);
    await readInOrder(store);
    if (!(await countUnread(store, actor.id, conversationId)))
      await takeBack(store, 'message', [actor.id], { conversationId });
  });
