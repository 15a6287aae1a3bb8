import { sql } from 'kysely';
import type { Store } from '../../database/store';
import type { Services } from '../../services';
import { isOnOffer } from '../deals/deal-conditions';

/** An unread notification this young is folded into the next, so that a run of posts makes one. */
const FOLD_MS = 10 * 60_000;

const takeStarted = ({ clock }: Store) => sql`
  delete from unmatched_deals
  where (select coalesce(starts_at <= ${clock()}, true) from deals where id = deal_id)
  returning deal_id`;

// Each "offset 0" keeps its subquery a look-up by index, whatever the planner's statistics say.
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

/** Takes the new deals that have started, and gives each user whom any of them suits one notification. */
export const matchingStatement = (store: Store) => sql`
  with taken as (${takeStarted(store)}),
  matches as (
    select distinct alert.user_id, deals.id, deals.business_id, deals.score
    from taken,
      lateral (select * from deals where id = taken.deal_id and ${isOnOffer(store)} offset 0) as deals,
      lateral (${alertsOfDeal}) as alert
    where alert.created_at <= greatest(deals.created_at, deals.starts_at)
      and (alert.user_id, alert.kind) not in (select user_id, kind from switched_off_alerts)),
  folded as (
    delete from notifications
    where user_id in (select user_id from matches) and kind = 'new-deals' and not is_read
      and created_at > ${new Date(+store.clock() - FOLD_MS)}
    returning user_id, deal_id, details),
  digests as (
    select user_id, (array_agg(id order by score desc nulls last, id))[1] as deal_id,
      jsonb_build_object('count', sum(count), 'businessId',
        case when min(business_id) = max(business_id) then min(business_id) else '' end) as details
    from (
      select user_id, id, business_id, score, 1 as count from matches
      union all
      select user_id, deal_id, details ->> 'businessId', null, (details ->> 'count')::integer from folded
    ) as news
    group by user_id)
  insert into notifications (user_id, kind, deal_id, details, created_at)
  select user_id, 'new-deals', deal_id, details, ${store.clock()}::timestamptz
  from digests join users on users.id = digests.user_id
  for key share of users`;

/** With the feature off it only empties the queue, so that switching it on brings no old news. */
export async function matchNewDeals({ store, settings }: Pick<Services, 'store' | 'settings'>) {
  const statement = settings.features.includes('alerts') ? matchingStatement : takeStarted;
  await store.db.transaction().execute(async (transaction) => {
    // Every server hears of an import, and two must not each take a part of it.
    await sql`select pg_advisory_xact_lock(hashtext('synchronia alerts'))`.execute(transaction);
    // The planner's guess at the cost would have it compile the statement, which takes longer.
    await sql`set local jit = off`.execute(transaction);
    await statement(store).execute(transaction);
  });
}
