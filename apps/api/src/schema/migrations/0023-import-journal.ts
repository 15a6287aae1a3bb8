const SHOWN_COLUMNS = `headline, description, category, price, participants, price_per_participant,
  regular_price, images, ends_at, ended_at, stock`;
const shown = (row: string) => `(${SHOWN_COLUMNS.replace(/\w+/g, `${row}.$&`)})`;

export const importJournal = `
-- The one import that has begun and is not concluded. Until it is published, its rows are drafts.
create table imports (
  id bigint primary key,
  is_demo boolean not null,
  is_published boolean not null default false,
  began_at timestamptz not null default now()
);
create unique index on imports ((true));

-- What that import has yet to do: each row as it read it, and as it wants it.
create table staged_changes (
  kind text collate "C" not null,
  place integer not null,
  id text collate "C" not null,
  before jsonb,
  after jsonb,
  primary key (kind, place)
);

-- The import that added the row, if one did.
alter table businesses add import_id bigint;
alter table deals add import_id bigint;
create index on deals (business_id, created_at) where import_id is null;

-- The feed reads only its indexes, so those must tell a draft too.
do $$
declare
  listing record;
begin
  for listing in
    select indexname, indexdef from pg_indexes
    where schemaname = current_schema() and tablename = 'deals' and indexdef ~ ' INCLUDE '
  loop
    execute format('drop index %I', listing.indexname);
    execute replace(listing.indexdef, ') WHERE ', ', import_id) WHERE ');
  end loop;
end $$;

-- An import teaches its words once it is published.
create or replace function learn_added_words() returns trigger language plpgsql as $$
begin
  insert into stock_words
  select word from (
    select distinct unnest(tsvector_to_array(search)) word from added where import_id is null offset 0) words
  where is_correctable(word) order by word on conflict do nothing;
  return null;
end $$;

-- The catalogue's code remembers edits, and raises the events that alerts and price drops follow.
drop function remember_edits, queue_new_deals cascade;

-- Through "execute": a plan kept from an update of one row would compare every row of a large one
-- with every other.
create or replace function follow_deal_changes() returns trigger language plpgsql set jit = off as $$
begin
  execute $query$
    select announce('deals', array_agg(id)) from fresh join stale using (id)
    where ${shown('fresh')} is distinct from ${shown('stale')}
  $query$;
  return null;
end $$;
`;
