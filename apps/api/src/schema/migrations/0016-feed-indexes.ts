const COVERED = 'x, y, z, participants, starts_at, is_demo';
const ON_OFFER = 'ended_at is null and hidden_at is null';

const indexesOn = (cell: string) => `
create index on deals (${cell}, score, id)
  include (price_per_participant, ends_at, ${COVERED}, business_id, latitude, longitude)
  where ${ON_OFFER};
create index on deals (${cell}, price_per_participant, id)
  include (score, ends_at, ${COVERED}, business_id) where ${ON_OFFER};
create index on deals (participants, ${cell}, score, id)
  include (price_per_participant, ends_at, x, y, z, starts_at, is_demo)
  where ${ON_OFFER} and participants > 1;
create index on deals (participants, ${cell}, price_per_participant, id)
  include (ends_at, x, y, z, starts_at, is_demo) where ${ON_OFFER} and participants > 1;
create index on deals (${cell}, ends_at)
  include (id, score, price_per_participant, ${COVERED}) where ${ON_OFFER} and ends_at is not null;`;

export const feedIndexes = `
-- Each filter that may be rare gets an index in which its matches lie together. Those that a cell
-- leads are made again with what a price limit, open now and the map read.
do $$
declare
  name text;
begin
  for name in
    select indexname from pg_indexes
    where schemaname = current_schema() and tablename = 'deals'
      and indexdef ~ 'btree \\((fine_cell|coarse_cell), '
  loop
    execute format('drop index %I', name);
  end loop;
end $$;
${['fine_cell', 'coarse_cell'].map(indexesOn).join('')}
create index on deals using gist (point(y, z)) where ${ON_OFFER};
`;
