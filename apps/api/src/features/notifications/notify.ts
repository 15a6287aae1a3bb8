import { sql } from 'kysely';
import type { Store } from '../../database/store';
import type { NotificationDetails, NotificationKind } from './notification-kinds';

interface NewNotification<Kind extends NotificationKind> {
  kind: Kind;
  details: NotificationDetails[Kind];
  dealId?: string;
}

/**
 * Gives each user the notification. Pass the store of the transaction that causes it: the users'
 * sockets hear of it when that commits, and never if it does not.
 */
export async function notify<Kind extends NotificationKind>(
  { db, clock }: Store,
  userIds: string[],
  { kind, details, dealId }: NewNotification<Kind>,
) {
  await sql`
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select unnest(${userIds}::text[]), ${kind}, ${dealId ?? null},
      ${JSON.stringify(details)}::jsonb, ${clock()}::timestamptz`.execute(db);
}
