import { sql } from 'kysely';
import type { Listen } from '../database/listen';
import type { Database } from '../database/store';

/**
 * What one process tells all servers through the database. Triggers announce all but `departures`.
 *
 * - `notifications`, `departures`, `vouchers`: users' ids
 * - `groups`: the ids of a group, its deal and a user, with spaces between
 * - `deals`: deals' ids
 * - `new-deals`: nothing, since they wait in `unmatched_deals`
 * - `likes`: a deal's id, a space and a user's id
 * - `sessions`: uids, of which a session may have ended
 */
export type Topic =
  | 'notifications'
  | 'departures'
  | 'deals'
  | 'likes'
  | 'sessions'
  | 'groups'
  | 'vouchers'
  | 'new-deals';

type Handlers = Record<Topic, (keys: string[]) => void>;

/** Inside a transaction, it is heard only if that commits. */
export async function announce(db: Database, topic: Topic, keys: string[]) {
  await sql`select announce(${topic}, ${keys}::text[])`.execute(db);
}

export const hearAnnouncements = (listen: Listen, handlers: Handlers, onResumed: () => void) =>
  listen('announcements', {
    onResumed,
    onMessage(payload) {
      const { topic, keys } = JSON.parse(payload) as { topic: Topic; keys: string[] };
      // During an upgrade, a newer server may announce what this one does not know.
      if (topic in handlers) handlers[topic](keys);
    },
  });
