export const dealTerms = `
alter table deals
  add conditions text not null default '',
  add valid jsonb not null default '[]',
  add paused_at timestamptz,
  add paused_until timestamptz check (paused_until is null or paused_at is not null),
  -- The Idempotency-Key with which it was last posted.
  add post_key text collate "C";
create index on deals (paused_until) where paused_until is not null;
create unique index on deals (business_id, post_key) where post_key is not null;

alter table businesses
  add address text not null default '',
  add landmark text not null default '',
  add cover text not null default '',
  add mpesa jsonb;
create trigger loosen_replaced_cover after update of cover on businesses for each row
  when (old.cover <> new.cover and old.cover <> '') execute function loosen_files('cover');
create trigger loosen_deleted_cover after delete on businesses for each row
  when (old.cover <> '') execute function loosen_files('cover');

create table mpesa_changes (
  id integer generated always as identity primary key,
  business_id text collate "C" not null references businesses on delete cascade,
  mpesa jsonb,
  changed_by text not null,
  device text not null,
  changed_at timestamptz not null,
  -- The ids of the devices that need not be warned of it any more.
  seen_on text[] not null
);
create index on mpesa_changes (business_id, id);

-- An import that was cut short before the upgrade is still finished after it.
update staged_changes set before = added || before, after = added || after
from (values
  ('deal', '{"conditions": "", "valid": []}'::jsonb),
  ('business', '{"address": "", "landmark": "", "cover": ""}')) as fields (subject, added)
where kind in (subject, 'new-' || subject);
`;
