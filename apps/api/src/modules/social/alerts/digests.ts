import { sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import { notFound } from '../../../platform/errors';
import type { NotificationDetails } from '../../notifications';
import { DEALS_PER_DIGEST, suitsArea } from './match-new-deals';

/** How many deals one of the user's digests told of, and the best of them. */
export async function getDigest(store: Store, userId: string, id: string) {
  const digest = await store.db
    .selectFrom('notifications')
    .select(['dealId', 'details', 'createdAt'])
    .where((row) => row.and({ userId, kind: 'new-deals' }))
    .where(sql<boolean>`coalesce(details ->> 'firstId', id) = ${id}`)
    .$narrowType<{ details: NotificationDetails['new-deals'] }>()
    .executeTakeFirst();
  if (!digest) throw notFound((say) => say.push.digestNotFound);
  const { dealId, details, createdAt } = digest;
  const { count, dealIds = await matchAgain(store, userId, { dealId, count, createdAt }) } =
    details;
  return { count, dealIds, createdAt };
}

/** An older digest names one deal. The others are the last that the user's alerts matched by then. */
async function matchAgain(
  { db }: Store,
  userId: string,
  { dealId, count, createdAt }: { dealId: string | null; count: number; createdAt: Date },
) {
  const cameAt = sql`greatest(deals.created_at, deals.starts_at)`;
  const { rows } = await sql<{ id: string }>`
    select id from deals
    where id = ${dealId}
      or ${cameAt} between ${createdAt}::timestamptz - interval '1 day' and ${createdAt} and (
        exists (select from business_alerts as followed where followed.user_id = ${userId}
          and followed.business_id = deals.business_id and followed.created_at <= ${cameAt})
        or exists (select from area_alerts as area where area.user_id = ${userId}
          and area.created_at <= ${cameAt} and ${suitsArea}))
    order by id = ${dealId} desc, ${cameAt} desc, score desc, id
    limit ${Math.min(count, DEALS_PER_DIGEST)}`.execute(db);
  return rows.map(({ id }) => id);
}
