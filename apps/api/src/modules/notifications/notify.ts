import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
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
export const notify = <Kind extends NotificationKind>(
  store: Store,
  userIds: string[],
  { kind, details, dealId }: NewNotification<Kind>,
) =>
  notifyEach(
    store,
    kind,
    dealId,
    userIds.map((userId) => ({ userId, details })),
  );

/** The same, where each user's has details of its own. */
export async function notifyEach<Kind extends NotificationKind>(
  { db, clock }: Store,
  kind: Kind,
  dealId: string | undefined,
  notices: { userId: string; details: NotificationDetails[Kind] }[],
) {
  await sql`
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select "userId", ${kind}, ${dealId ?? null}, details, ${clock()}::timestamptz
    from jsonb_to_recordset(${JSON.stringify(notices)}::jsonb) as notice ("userId" text, details jsonb)`.execute(
    db,
  );
}
