import type { QuotedMessage } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, type Shopper } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { invalidInput, notFound } from '../../platform/errors';
import { revise } from './members';
import { findPlace, inSnapshot, isShownIn } from './readers';

// All that moderation can do with messages. Nothing here lists a conversation for an operator.

const QUOTED_EACH_SIDE = 3;

/** SQL about a row of `messages`, under this alias: its text, and what its card names. */
export const wordsOfMessage = (alias: string) =>
  `concat_ws(E'\\n', nullif(${alias}.text, ''), '[' || ${alias}.card_kind || ' ' || ${alias}.card_id || ']')`;

/** Another's message that this shopper can read, among those beside it that they can read too. */
export const quoteAround = (outer: Store, actor: Shopper, messageId: string) =>
  inSnapshot(outer, async (store): Promise<QuotedMessage[]> => {
    const gone = () => notFound((say) => say.conversations.messageNotFound);
    const { conversationId, position } = await store.db
      .selectFrom('messages')
      .select(['conversationId', 'position'])
      .where('id', '=', messageId)
      .executeTakeFirstOrThrow(gone);
    if (!(await findPlace(store, actor.id, conversationId))) throw gone();
    const shown = store.db
      .selectFrom('messages')
      .select(['position', 'senderId', 'createdAt'])
      .select(sql.raw<string>(wordsOfMessage('messages')).as('text'))
      .select(sql<string>`(select username from users where id = sender_id)`.as('username'))
      .where(isShownIn(store, actor.id, conversationId));
    const [reported, ...before] = await shown
      .where('position', '<=', position)
      .orderBy('position', 'desc')
      .limit(QUOTED_EACH_SIDE + 1)
      .execute();
    if (reported?.position !== position) throw gone();
    if (reported.senderId === actor.id) throw invalidInput({ targetId: (say) => say.notYourself });
    const after = await shown
      .where('position', '>', position)
      .orderBy('position')
      .limit(QUOTED_EACH_SIDE)
      .execute();
    return [...before.reverse(), reported, ...after].map(({ position: at, ...message }) => ({
      ...message,
      createdAt: message.createdAt.toISOString(),
      isReported: at === position,
    }));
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
