const hasUsedVoucher = (review: string) => `exists (
  select from vouchers join deals on deals.id = vouchers.deal_id
  where vouchers.user_id = ${review}.user_id and vouchers.status = 'redeemed'
    and deals.business_id = ${review}.business_id)`;

export const voice = `
-- Stored, so that an index can put those reviews first.
alter table reviews
  add used_voucher boolean not null default false,
  add reply text,
  add replied_at timestamptz;
update reviews set used_voucher = true where ${hasUsedVoucher('reviews')};
create index on reviews (business_id, used_voucher, created_at, id);

create function mark_review() returns trigger language plpgsql as $$
begin
  new.used_voucher := ${hasUsedVoucher('new')};
  return new;
end $$;
create trigger mark_review before insert or update of business_id, used_voucher on reviews
  for each row execute function mark_review();

create function mark_holders_review() returns trigger language plpgsql as $$
begin
  update reviews set used_voucher = default
  where user_id = new.user_id and business_id = (select business_id from deals where id = new.deal_id);
  return null;
end $$;
create trigger mark_on_insert after insert on vouchers for each row
  when (new.status = 'redeemed') execute function mark_holders_review();
create trigger mark_on_update after update of status on vouchers for each row
  when ((new.status = 'redeemed') <> (old.status = 'redeemed')) execute function mark_holders_review();

create table business_updates (
  id text collate "C" primary key default new_id(),
  business_id text collate "C" not null references businesses on delete cascade,
  text text not null,
  created_at timestamptz not null,
  -- Followers are told in batches, by id. The last one so far, or null once all have been.
  told_up_to text collate "C"
);
create index on business_updates (business_id, created_at, id);
create index on business_updates (created_at) where told_up_to is not null;
drop index business_alerts_business_id_idx;
create index on business_alerts (business_id, user_id);

alter table notifications
  add update_id text collate "C" references business_updates on delete cascade,
  add review_id text collate "C" references reviews on delete cascade;
create index on notifications (update_id) where update_id is not null;
create index on notifications (review_id) where review_id is not null;
`;
