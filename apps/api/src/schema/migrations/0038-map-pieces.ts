const SHOWN =
  'latitude, longitude, is_demo, price_per_participant, starts_at, ends_at, ended_at, hidden_at, import_id';
const of = (row: string) => SHOWN.replace(/\w+/g, `${row}.$&`);

export const mapPieces = `
-- The totals of a fine cell's deals, cut ever smaller: blocks at depth 0, their plots at 1, and
-- single positions at 2. The vector is that of the middle, and no deal is further from it than reach.
create table map_pieces (
  fine_cell integer not null,
  coarse_cell integer not null,
  depth smallint not null,
  is_demo boolean not null,
  parent bigint not null,
  tile bigint not null,
  x double precision not null,
  y double precision not null,
  z double precision not null,
  reach double precision not null,
  south double precision not null,
  north double precision not null,
  west double precision not null,
  east double precision not null,
  latitude_sum double precision not null,
  longitude_sum double precision not null,
  count integer not null,
  lowest_price numeric(12, 2) not null,
  deal_id text collate "C" not null
);
create index on map_pieces (fine_cell, depth, parent);
create index on map_pieces (coarse_cell) where depth = 0;

-- From that time on, the cell's pieces are wrong. A writer only ever adds a row, so it waits for no other.
create table stale_map_cells (
  fine_cell integer not null,
  coarse_cell integer not null,
  stale_at timestamptz not null default 'epoch'
);
create index on stale_map_cells (fine_cell, stale_at);
create index on stale_map_cells (coarse_cell, stale_at);
insert into stale_map_cells select distinct fine_cell, coarse_cell from deals;

create function outdate_map_rows() returns trigger language plpgsql as $$
begin
  insert into stale_map_cells select distinct fine_cell, coarse_cell from changed;
  return null;
end $$;
create trigger outdate_map_added after insert on deals referencing new table as changed
  for each statement execute function outdate_map_rows();
create trigger outdate_map_removed after delete on deals referencing old table as changed
  for each statement execute function outdate_map_rows();

create function outdate_map_row() returns trigger language plpgsql as $$
begin
  insert into stale_map_cells values (new.fine_cell, new.coarse_cell);
  if old.fine_cell <> new.fine_cell then
    insert into stale_map_cells values (old.fine_cell, old.coarse_cell);
  end if;
  return null;
end $$;
create trigger outdate_map_edited after update of ${SHOWN} on deals for each row
  when ((${of('old')}) is distinct from (${of('new')})) execute function outdate_map_row();
`;
