import { conversationLimits } from '@synchronia/domain';
import type { Store } from '../../platform/database/store';
import { isLongPast } from './readers';

const BATCH = 1000;
const { keptDays, openDaysAfterGroup } = conversationLimits;

/** A batch at a time, so that callers get the embedded database's one connection in between. */
export async function removeOldMessages(store: Store, signal: AbortSignal) {
  const { db, clock } = store;
  const old = db
    .selectFrom('messages')
    .select('id')
    .where('createdAt', '<', new Date(+clock() - keptDays * 86_400_000))
    .limit(BATCH);
  while (!signal.aborted) {
    const { numDeletedRows } = await db
      .deleteFrom('messages')
      .where('id', 'in', old)
      .executeTakeFirstOrThrow();
    if (numDeletedRows < BATCH) break;
  }
  await db
    .deleteFrom('conversations')
    .using('groups')
    .whereRef('groups.id', '=', 'conversations.groupId')
    .where(isLongPast(store, keptDays + openDaysAfterGroup))
    .execute();
}
