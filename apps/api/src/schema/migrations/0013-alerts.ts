export const alerts = `
create table business_alerts (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  business_id text collate "C" not null references businesses on delete cascade,
  created_at timestamptz not null default now(),
  unique (user_id, business_id)
);
create index on business_alerts (business_id);

create table area_alerts (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  latitude double precision not null,
  longitude double precision not null,
  distance_metres integer not null,
  category text collate "C" not null,
  max_price numeric(12, 2) not null,
  participants smallint not null,
  x double precision not null,
  y double precision not null,
  z double precision not null,
  min_dot double precision not null,
  created_at timestamptz not null default now(),
  unique (user_id, latitude, longitude, distance_metres, category, max_price, participants)
);

create table area_alert_cells (
  is_fine boolean not null,
  cell integer not null,
  alert_id text collate "C" not null references area_alerts on delete cascade,
  primary key (is_fine, cell, alert_id)
);
create index on area_alert_cells (alert_id);

create table switched_off_alerts (
  user_id text collate "C" not null references users on delete cascade,
  kind text collate "C" not null,
  primary key (user_id, kind)
);

create function skip_switched_off() returns trigger language plpgsql as $$
begin
  perform from switched_off_alerts where user_id = new.user_id and kind = new.kind;
  return case when not found then new end;
end $$;
create trigger skip_switched_off before insert on notifications
  for each row when (new.kind in ('price-drop', 'deal-ending'))
  execute function skip_switched_off();

create table unmatched_deals (
  deal_id text collate "C" primary key references deals on delete cascade
);

-- A trigger, so that no way of adding a deal can forget it. While nobody has an alert, only a deal
-- that starts later can still meet one.
create function queue_new_deals() returns trigger language plpgsql as $$
begin
  insert into unmatched_deals select id from added
  where starts_at > now() or exists (select from business_alerts) or exists (select from area_alerts);
  if found then perform announce('new-deals', array['']); end if;
  return null;
end $$;
create trigger queue_new_deals after insert on deals referencing new table as added
  for each statement execute function queue_new_deals();
`;
