import { sql } from 'kysely';
import { inTransaction, type Store } from '../../platform/database/store';
import { revise } from './members';

/**
 * For the shared demo account: removes what it wrote before a moment, but for its invented lines,
 * and what real people wrote to it alone.
 */
export const forgetConversations = (
  outer: Store,
  userId: string,
  before: Date,
  keptPrefix: string,
) =>
  inTransaction(outer, async (store) => {
    const { rows } = await sql<{ conversationId: string }>`
      delete from messages where created_at < ${before} and (
        sender_id = ${userId} and not starts_with(client_id, ${keptPrefix})
        or conversation_id in (select id from conversations where ${userId} in (user_id, target_user_id))
          and not (select is_demo from users where id = sender_id))
      returning conversation_id`.execute(store.db);
    await revise(store, [...new Set(rows.map(({ conversationId }) => conversationId))]);
  });
