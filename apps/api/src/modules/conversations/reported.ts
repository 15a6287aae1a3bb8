import type { QuotedMessage } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, type Shopper } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { invalidInput, notFound } from '../../platform/errors';
import { revise } from './members';
import { inSnapshot } from './readers';

// All that moderation can do with messages. Nothing here lists a conversation for an operator.

const QUOTED_EACH_SIDE = 3;

/** SQL about a row of `messages`, under this alias: its text, and what its card names. */
export const wordsOfMessage = (alias: string) =>
  `concat_ws(E'\\n', nullif(${alias}.text, ''), '[' || ${alias}.card_kind || ' ' || ${alias}.card_id || ']')`;

/** SQL about a row of `messages`: it reached this user, whether or not they can still read it. */
const wasSentTo = (userId: string) => sql<boolean>`(messages.hidden_at is null
  and exists (select from conversation_members
    where conversation_id = messages.conversation_id and user_id = ${userId}
      and (is_present or messages.position <= left_position))
  and not exists (select from blocks where blocks.created_at < messages.created_at
    and (user_id, target_user_id) in ((${userId}, sender_id), (sender_id, ${userId}))))`;

/**
 * Another's message that reached this shopper, among those beside it that did too. So nobody escapes
 * by blocking or removing their reader, who may then have only the conversation's id: that stands
 * for the last message that others wrote in it.
 */
export const quoteAround = (outer: Store, actor: Shopper, id: string) =>
  inSnapshot(outer, async (store) => {
    const sent = store.db.selectFrom('messages').where(wasSentTo(actor.id));
    const place = sent.select(['id', 'conversationId', 'position', 'senderId']);
    const target =
      (await place.where('id', '=', id).executeTakeFirst()) ??
      (await place
        .where('conversationId', '=', id)
        .where('senderId', '<>', actor.id)
        .orderBy('position', 'desc')
        .limit(1)
        .executeTakeFirstOrThrow(() => notFound((say) => say.conversations.messageNotFound)));
    if (target.senderId === actor.id) throw invalidInput({ targetId: (say) => say.notYourself });
    const { conversationId, position } = target;
    const shown = sent
      .select(['position', 'senderId', 'createdAt'])
      .select(sql.raw<string>(wordsOfMessage('messages')).as('text'))
      .select(sql<string>`(select username from users where id = sender_id)`.as('username'))
      .where('conversationId', '=', conversationId);
    const upTo = await shown
      .where('position', '<=', position)
      .orderBy('position', 'desc')
      .limit(QUOTED_EACH_SIDE + 1)
      .execute();
    const after = await shown
      .where('position', '>', position)
      .orderBy('position')
      .limit(QUOTED_EACH_SIDE)
      .execute();
    const around = [...upTo.reverse(), ...after].map(
      ({ position: at, ...message }): QuotedMessage => ({
        ...message,
        createdAt: message.createdAt.toISOString(),
        isReported: at === position,
      }),
    );
    return { messageId: target.id, around };
  });

/** Resolves to false for a message that does not exist, or that nobody has reported. */
export async function setMessageHidden(store: Store, actor: Actor, id: string, isHidden: boolean) {
  assertOperator(actor);
  const message = await store.db
    .updateTable('messages')
    .set({ hiddenAt: isHidden ? sql`coalesce(hidden_at, ${store.clock()})` : null })
    .where('id', '=', id)
    .where(
      sql<boolean>`(hidden_at is not null or exists (select from reports where message_id = ${id}))`,
    )
    .returning('conversationId')
    .executeTakeFirst();
  if (message) await revise(store, [message.conversationId]);
  return !!message;
}
