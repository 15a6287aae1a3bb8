import type { ChatMessage } from '@synchronia/domain';
import { sql } from 'kysely';
import { openPage, PAGE_SIZE, type PageQuery } from '../../platform/database/paging';
import type { Store } from '../../platform/database/store';
import { pictureUrl } from '../../platform/files/picture-urls';
import { readCards } from './cards';
import { inSnapshot, isShownIn, requirePlace } from './readers';

type MessageRow = Awaited<ReturnType<ReturnType<typeof selectMessages>['execute']>>[number];

export const selectMessages = ({ db }: Store) =>
  db
    .selectFrom('messages')
    .innerJoin('users', 'users.id', 'messages.senderId')
    .selectAll('messages')
    .select(['users.username', 'users.photo']);

export async function toMessages(
  store: Store,
  viewerId: string,
  origin: string,
  rows: MessageRow[],
) {
  const cardOf = await readCards(store, viewerId, origin, rows);
  return rows.map((row): ChatMessage => ({
    _id: row.id,
    position: row.position,
    senderId: row.senderId,
    sender: { username: row.username, profileimage: pictureUrl(origin, row.photo) },
    clientId: row.senderId === viewerId ? row.clientId : null,
    text: row.text,
    card: cardOf(row),
    createdAt: row.createdAt.toISOString(),
  }));
}

/** It reads and counts only from where the page starts, so a long history costs what a short one does. */
export function readHistory(
  outer: Store,
  viewerId: string,
  conversationId: string,
  { since = 0, before = Number.MAX_SAFE_INTEGER, ...query }: PageQuery & Range,
) {
  const { key, offset, countCap, answer } = openPage(query, [conversationId], ['integer']);
  return inSnapshot(outer, async (store) => {
    const { edition } = await requirePlace(store, viewerId, conversationId);
    const left = store.db
      .selectFrom('messages')
      .where(isShownIn(store, viewerId, conversationId))
      .where('position', '>', since)
      .where(sql<boolean>`position < ${Math.min(before, key?.[0] ?? before)}::bigint`)
      .orderBy('position', 'desc');
    const rows = await selectMessages(store)
      .where(
        sql<boolean>`messages.id = any(array(${left.select('id').limit(PAGE_SIZE).offset(offset)}))`,
      )
      .orderBy('position', 'desc')
      .execute();
    const { count } = await store.db
      .selectFrom(left.select('position').limit(countCap).as('counted'))
      .select(sql<number>`count(*)`.as('count'))
      .executeTakeFirstOrThrow();
    const last = rows.at(-1);
    return { rows, edition, paging: answer(count, last && [last.position]) };
  });
}

interface Range {
  since?: number;
  before?: number;
}
