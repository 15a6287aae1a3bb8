import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import {
  inTransaction,
  isAmong,
  lookUpByIndex,
  type Store,
} from '../../../platform/database/store';
import { wake } from '../../../platform/scheduler';
import type { Services } from '../../../platform/services';
import { isOnOffer } from '../../catalogue';
import { type NotificationDetails, notify, takeBackUnread } from '../../notifications';
import { isSwitchedOn } from './alerts';

type Digest = { userId: string; dealId: string } & NotificationDetails['new-deals'];

/** An unread notification this young is folded into the next, so that a run of posts makes one. */
const FOLD_MS = 10 * 60_000;

/** Each batch is a transaction of its own, and other callers get the database in between. */
const USERS_PER_BATCH = 250;
/** Long enough for a waiting request to run all of its queries, and not just the next. */
const PAUSE_MS = 15;

/** So that a large import is matched in short transactions. */
const DEALS_PER_ROUND = 1000;

/** How many of its deals a digest can list. */
export const DEALS_PER_DIGEST = 60;

export const MATCHING_JOB = 'match-new-deals';

/** Queues new deals, unless they have started and nobody has an alert that could match. */
export async function queueNewDeals(store: Store, { dealIds }: { dealIds: string[] }) {
  const { numAffectedRows } = await sql`
    insert into unmatched_deals select id from deals
    where ${isAmong('id', dealIds)} and (starts_at > ${store.clock()}
      or exists (select from business_alerts) or exists (select from area_alerts))
    on conflict do nothing`.execute(store.db);
  if (numAffectedRows) await wake(store, MATCHING_JOB);
}

const takeStarted = ({ clock }: Store) => sql`
  delete from unmatched_deals where deal_id = any(array(
    select deal_id from unmatched_deals
    where (select coalesce(starts_at <= ${clock()}, true) from deals where id = deal_id)
    limit ${sql.lit(DEALS_PER_ROUND)}))
  returning deal_id`;

/** SQL about a row of `deals`, and one of `area_alerts` as `area`. A solo deal suits any party. */
export const suitsArea = sql`deals.x * area.x + deals.y * area.y + deals.z * area.z >= area.min_dot
  and area.category in ('All', deals.category)
  and area.participants in (0, deals.participants)
  and (area.max_price = 0 or deals.price_per_participant <= area.max_price)
  and coalesce(deals.search @@ area.keyword_query, true)
  and coalesce(deals.price_per_participant <= area.keyword_max_price, true)
  and (area.keyword_participants is null or deals.participants in (1, area.keyword_participants))`;

const alertsOfDeal = sql`
  (select user_id, created_at, 'followed-business' as kind from business_alerts
    where business_id = deals.business_id offset 0)
  union all
  select area.user_id, area.created_at, 'saved-area'
  from (values (true, deals.fine_cell), (false, deals.coarse_cell)) as own (is_fine, cell),
    lateral (select alert_id from area_alert_cells
      where is_fine = own.is_fine and cell = own.cell offset 0) as near,
    lateral (select * from area_alerts where id = near.alert_id offset 0) as area
  where ${suitsArea}`;

/** Takes some new deals that have started, and queues a digest for each user whom any of them suits. */
export const matchingStatement = (store: Store) => sql`
  with taken as (${takeStarted(store)}),
  matches as (
    select distinct alert.user_id, deals.id, deals.business_id, deals.score
    from taken,
      lateral (select * from deals where id = taken.deal_id offset 0) as deals,
      lateral (${alertsOfDeal}) as alert
    where ${isOnOffer(store)} and alert.created_at <= greatest(deals.created_at, deals.starts_at)
      and ${isSwitchedOn('alert.user_id', sql`alert.kind`)}),
  digests as (
    select user_id, (array_agg(id order by score desc, id))[1] as deal_id, count(*),
      (array_agg(id order by score desc, id))[1:${sql.lit(DEALS_PER_DIGEST)}] as deal_ids,
      case when min(business_id) = max(business_id) then min(business_id) else '' end as business_id,
      (row_number() over () - 1) / ${sql.lit(USERS_PER_BATCH)} as batch
    from matches group by user_id),
  queued as (insert into alert_batches (digests) select jsonb_agg(digests) from digests group by batch)
  select from taken limit 1`;

/**
 * Turns one batch into notifications. False when there was none. Batches go in no order, so a digest
 * comes out the same however its deals were split among them.
 */
async function sendBatch(store: Store) {
  const { db, clock } = store;
  const { rows: fresh } = await sql<Digest>`
    with taken as (
      delete from alert_batches where id = (select min(id) from alert_batches) returning digests)
    select digest.* from taken, jsonb_to_recordset(digests)
      as digest (user_id text, deal_id text, business_id text, count integer, deal_ids text[])`.execute(
    db,
  );
  if (!fresh.length) return false;

  const userIds = fresh.map(({ userId }) => userId);
  const folded = await takeBackUnread(store, 'new-deals', userIds, new Date(+clock() - FOLD_MS));
  const parts = [
    ...fresh,
    ...folded.map(({ id, details, ...about }) => ({ firstId: id, ...about, ...details })),
  ];
  const { rows } = await sql<Digest>`
    select "userId", (array_agg("dealId" order by is_on_offer desc, score desc, "dealId"))[1] as deal_id,
      sum(count) as count, min("firstId") as first_id,
      jsonb_path_query_array(
        jsonb_agg(coalesce("dealIds", jsonb_build_array("dealId")) order by is_on_offer desc, score desc, "dealId"),
        '$[*][*]') as deal_ids,
      case when min("businessId") = max("businessId") then min("businessId") else '' end as business_id
    from jsonb_to_recordset(${JSON.stringify(parts)}::jsonb)
        as part ("userId" text, "dealId" text, "businessId" text, count integer, "dealIds" jsonb, "firstId" text),
      lateral (
        select score, ${isOnOffer(store)} as is_on_offer from deals where id = part."dealId" offset 0) as deal
    group by "userId"`.execute(db);
  await notify(
    store,
    'new-deals',
    rows.map(({ userId, dealId, dealIds, firstId, ...details }) => ({
      ...{ userId, dealId },
      details: {
        ...details,
        dealIds: [...new Set(dealIds)].slice(0, DEALS_PER_DIGEST),
        firstId: firstId ?? undefined,
      },
    })),
  );
  return true;
}

/** With the feature off it only empties the queue, so that switching it on brings no old news. */
export async function matchNewDeals(
  { store, settings }: Pick<Services, 'store' | 'settings'>,
  signal?: AbortSignal,
) {
  async function repeat(step: (store: Store) => Promise<boolean>) {
    for (let hasMore = true; hasMore && !signal?.aborted;) {
      await sleep(PAUSE_MS);
      hasMore = await inTransaction(store, async (inner) => {
        // Every server is woken, and two must not each send a digest to one user.
        await sql`select pg_advisory_xact_lock(hashtext('synchronia alerts'))`.execute(inner.db);
        await lookUpByIndex(inner.db);
        return step(inner);
      });
    }
  }

  const take = settings.features.includes('alerts') ? matchingStatement : takeStarted;
  await repeat(async (inner) => (await take(inner).execute(inner.db)).rows.length > 0);
  await repeat(sendBatch);
}
