const SHOWN_COLUMNS = `headline, description, category, price, participants, price_per_participant,
  regular_price, images, ends_at, ended_at, stock`;
const shown = (row: string) => `(${SHOWN_COLUMNS.replace(/\w+/g, `${row}.$&`)})`;

const dropped = `(
  select fresh.id, case when fresh.price_per_participant < stale.price_per_participant
    then jsonb_build_object('from', stale.price_per_participant,
      'to', fresh.price_per_participant, 'participants', fresh.participants)
    else jsonb_build_object('from', stale.price, 'to', fresh.price, 'participants', 1) end as details
  from fresh join stale using (id)
  where (fresh.price_per_participant < stale.price_per_participant or fresh.price < stale.price)
    and fresh.ended_at is null and tstzrange(fresh.starts_at, fresh.ends_at, '[]') @> now()
  offset 0) as dropped`;

export const promises = `
alter table deals add ended_by_removal boolean not null default false;
update deals set ended_by_removal = true from businesses
where businesses.id = business_id and ended_at >= removed_at;

alter table vouchers add withdrawal_reason text, add redeem_key text,
  add check (withdrawal_reason is null or status = 'cancelled');

-- A voucher was stored with 7 days, and shown with the sooner of that and its deal's last day. A
-- last day before the voucher was given has been moved since, and is not the one that was shown.
create temporary table printed as
select vouchers.id, least(vouchers.created_at + interval '168 hours',
  case when deals.ends_at >= vouchers.created_at then deals.ends_at end) as ends_at
from vouchers join deals on deals.id = deal_id
where status in ('active', 'expired');

update vouchers set ends_at = least(vouchers.ends_at, printed.ends_at)
from printed where printed.id = vouchers.id and status = 'active';

update vouchers set status = 'active', ends_at = printed.ends_at
from printed
where printed.id = vouchers.id and status = 'expired' and user_id is not null
  and printed.ends_at > now()
  -- One that lasted to the end of a day ran out with its deal, which may have been extended since.
  and (vouchers.ends_at < created_at or (vouchers.ends_at at time zone 'UTC')::time <> '20:59:59.999')
  -- A shopper holds one unused voucher of their own for a deal: the latest.
  and (group_id is not null or not exists (
    select from vouchers as later
    where later.deal_id = vouchers.deal_id and later.user_id = vouchers.user_id
      and later.group_id is null and later.id <> vouchers.id
      and (later.status = 'active' or (later.created_at, later.id) > (vouchers.created_at, vouchers.id))));
drop table printed;

alter table groups add headline text, add deal_ends_at timestamptz, add withdrawal_reason text,
  add cause text check (cause in ('time', 'empty', 'deal-ended', 'deal-hidden', 'withdrawn'));
update groups set
  headline = coalesce((select min(headline) from vouchers where deal_id = deals.id and group_id = groups.id), deals.headline),
  deal_ends_at = deals.ends_at,
  cause = case
    when status = 'cancelled' then 'empty'
    when status <> 'expired' then null
    when groups.ends_at < groups.created_at + interval '23 hours 59 minutes' then 'deal-ended'
    else 'time' end
from deals where deals.id = groups.deal_id;
alter table groups alter headline set not null;

update notifications
set details = details || jsonb_build_object('headline', groups.headline, 'cause', groups.cause)
from groups where kind = 'group-expired' and groups.id = details ->> 'groupId';
update notifications set details = details || jsonb_build_object('headline', vouchers.headline)
from vouchers where kind = 'group-complete' and vouchers.id = details ->> 'voucherId';

create table alert_batches (id text collate "C" primary key default new_id(), digests jsonb not null);

-- Each query goes through "execute": a plan kept from an update of one row would compare every
-- row of a large import with every other, and so would one that "exists" lets stop early. The
-- rest is as in lookUpByIndex.
create or replace function follow_deal_changes() returns trigger language plpgsql
set enable_seqscan = off set jit = off as $$
declare
  has_drop boolean;
begin
  execute $query$
    select announce('deals', array_agg(id)) from fresh join stale using (id)
    where ${shown('fresh')} is distinct from ${shown('stale')}
  $query$;
  execute $query$ select count(*) > 0 from ${dropped} $query$ into has_drop;
  if not has_drop then return null; end if;
  execute 'discard plans';
  execute $query$
    insert into notifications (user_id, kind, deal_id, details, created_at)
    select liker.user_id, 'price-drop', dropped.id, details, clock_timestamp()
    from ${dropped},
      lateral (select user_id from likes where deal_id = dropped.id offset 0) as liker,
      -- Passes over a user who is being deleted, whose foreign key would fail the whole update.
      lateral (select from users where id = liker.user_id for key share) as account
  $query$;
  return null;
end $$;
`;
