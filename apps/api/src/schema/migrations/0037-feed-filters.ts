const DAY = 1440;
const WEEK = 7 * DAY;
const minutes = (time: string) => `(left(${time}, 2)::integer * 60 + right(${time}, 2)::integer)`;
const ON_OFFER = 'ended_at is null and hidden_at is null';

const endingIndex = (cell: string) => `
create index on deals (${cell}, ends_at, score, price_per_participant)
  include (id, x, y, z, participants, starts_at, is_demo, import_id)
  where ${ON_OFFER} and ends_at is not null;`;

export const feedFilters = `
-- Counted from the start of Monday. An end at or before the start is on the next day.
create function minutes_open(hours jsonb) returns int4multirange language sql immutable
  return (
    select coalesce(range_agg(int4range(opens - lap, closes - lap) * int4range(0, ${WEEK})), '{}')
    from (
      select midnight + ${minutes('"startTime"')} as opens,
        midnight + ${minutes('"endTime"')} + case when "endTime" <= "startTime" then ${DAY} else 0 end as closes
      from jsonb_to_recordset(hours) as span (day text, "isClosed" boolean, "startTime" text, "endTime" text)
        join unnest(array['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'],
          array[${[0, 1, 2, 3, 4, 5, 6].map((day) => day * DAY).join(', ')}]) as week (day, midnight) using (day)
      where not "isClosed" and "startTime" || "endTime" ~ '^(\\d\\d:\\d\\d){2}$' offset 0
    ) as spans, unnest(array[0, ${WEEK}]) as lap);

-- With these, open now asks each business once, and not once for each of its deals. The cells are
-- named apart from a deal's, since a replica of the last release joins the two and names no table.
alter table businesses
  add open_minutes int4multirange not null generated always as (minutes_open(service_hours)) stored,
  add in_fine_cell integer not null generated always as (grid_cell(latitude, longitude, 0.02)) stored,
  add in_coarse_cell integer not null generated always as (grid_cell(latitude, longitude, 0.16)) stored;
create index on businesses (in_fine_cell, id) include (latitude, longitude, open_minutes);
create index on businesses (in_coarse_cell, in_fine_cell, id) include (latitude, longitude, open_minutes);
-- A count reads this one too. A business's deals mostly share a page of the table, so PostgreSQL
-- seldom has to turn to another page of its visibility map.
create index on deals (fine_cell, business_id)
  include (x, y, z, starts_at, ends_at, import_id, participants, is_demo) where ${ON_OFFER};
analyze businesses;

-- Among a cell's deals that end soon, the index itself can now pass over those of a low rank.
do $$
declare
  name text;
begin
  for name in
    select indexname from pg_indexes
    where schemaname = current_schema() and tablename = 'deals' and indexdef ~ '_cell, ends_at\\)'
  loop
    execute format('drop index %I', name);
  end loop;
end $$;
${['fine_cell', 'coarse_cell'].map(endingIndex).join('')}
`;
