import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { inTransaction, lookUpByIndex, type Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import { isOnOffer } from '../../catalogue/deal-conditions';

/** An unread notification this young is folded into the next, so that a run of posts makes one. */
const FOLD_MS = 10 * 60_000;

/** Each batch is a transaction of its own, and other callers get the database in between. */
const USERS_PER_BATCH = 250;
/** Long enough for a waiting request to run all of its queries, and not just the next. */
const PAUSE_MS = 15;

const takeStarted = ({ clock }: Store) => sql`
  delete from unmatched_deals
  where (select coalesce(starts_at <= ${clock()}, true) from deals where id = deal_id)
  returning deal_id`;

const alertsOfDeal = sql`
  (select user_id, created_at, 'followed-business' as kind from business_alerts
    where business_id = deals.business_id offset 0)
  union all
  select area.user_id, area.created_at, 'saved-area'
  from (values (true, deals.fine_cell), (false, deals.coarse_cell)) as own (is_fine, cell),
    lateral (select alert_id from area_alert_cells
      where is_fine = own.is_fine and cell = own.cell offset 0) as near,
    lateral (select * from area_alerts where id = near.alert_id offset 0) as area
  where deals.x * area.x + deals.y * area.y + deals.z * area.z >= area.min_dot
    and area.category in ('All', deals.category)
    and area.participants in (0, deals.participants)
    and (area.max_price = 0 or deals.price_per_participant <= area.max_price)`;

/** Takes the new deals that have started, and queues a digest for each user whom any of them suits. */
export const matchingStatement = (store: Store) => sql`
  with taken as (${takeStarted(store)}),
  matches as (
    select distinct alert.user_id, deals.id, deals.business_id, deals.score
    from taken,
      lateral (select * from deals where id = taken.deal_id offset 0) as deals,
      lateral (${alertsOfDeal}) as alert
    where ${isOnOffer(store)} and alert.created_at <= greatest(deals.created_at, deals.starts_at)
      and not exists (
        select from switched_off_alerts where user_id = alert.user_id and kind = alert.kind offset 0)),
  digests as (
    select user_id, (array_agg(id order by score desc, id))[1] as deal_id, count(*),
      case when min(business_id) = max(business_id) then min(business_id) else '' end as business_id,
      (row_number() over () - 1) / ${sql.lit(USERS_PER_BATCH)} as batch
    from matches group by user_id)
  insert into alert_batches (digests) select jsonb_agg(digests) from digests group by batch`;

/**
 * Turns one batch into notifications. It returns a row unless there was no batch. Batches go in no
 * order, so a digest comes out the same however its deals were split among them.
 */
export const sendingStatement = (store: Store) => sql`
  with taken as (
    delete from alert_batches where id = (select min(id) from alert_batches) returning digests),
  fresh as (
    select digest.* from taken, jsonb_to_recordset(digests)
      as digest (user_id text, deal_id text, business_id text, count integer)),
  folded as (
    delete from notifications where id = any(array(
      select recent.id from fresh, lateral (
        select id from notifications
        where user_id = fresh.user_id and created_at > ${new Date(+store.clock() - FOLD_MS)}
          and kind = 'new-deals' and not is_read offset 0) as recent))
    returning user_id, deal_id, details),
  parts as (
    select * from fresh union all
    select user_id, deal_id, details ->> 'businessId', (details ->> 'count')::integer from folded),
  news as (
    select user_id, (array_agg(deal_id order by is_on_offer desc, score desc, deal_id))[1] as deal_id,
      jsonb_build_object('count', sum(count), 'businessId',
        case when min(business_id) = max(business_id) then min(business_id) else '' end) as details
    from parts, lateral (
      select score, ${isOnOffer(store)} as is_on_offer from deals where id = parts.deal_id offset 0) as deal
    group by user_id),
  sent as (
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select user_id, 'new-deals', deal_id, details, ${store.clock()}::timestamptz
    from news, lateral (select from users where id = news.user_id for key share) as account)
  select true from taken`;

/** With the feature off it only empties the queue, so that switching it on brings no old news. */
export async function matchNewDeals({ store, settings }: Pick<Services, 'store' | 'settings'>) {
  async function inTurn(statement: typeof takeStarted) {
    await sleep(PAUSE_MS);
    return inTransaction(store, async ({ db }) => {
      // Every server hears of an import, and two must not each take a part of it.
      await sql`select pg_advisory_xact_lock(hashtext('synchronia alerts'))`.execute(db);
      await lookUpByIndex(db);
      return (await statement(store).execute(db)).rows;
    });
  }

  await inTurn(settings.features.includes('alerts') ? matchingStatement : takeStarted);
  while ((await inTurn(sendingStatement)).length);
}
