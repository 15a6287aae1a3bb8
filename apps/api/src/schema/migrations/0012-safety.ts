export const safety = `
alter table users add disabled_at timestamptz;
alter table deals add hidden_at timestamptz;

-- The feed and the community read only their indexes, so those must leave out what is taken down.
do $$
declare
  listing record;
begin
  for listing in
    select indexname, indexdef,
      case tablename when 'deals' then 'hidden_at' else 'disabled_at' end as mark
    from pg_indexes
    where schemaname = current_schema() and tablename in ('deals', 'users')
      and indexdef ~ '(fine_cell|coarse_cell|spot), .* WHERE '
  loop
    execute format('drop index %I', listing.indexname);
    execute format('%s and %I is null', listing.indexdef, listing.mark);
  end loop;
end $$;
create index on deals (hidden_at) where hidden_at is not null;

-- By writer and business, so that deleting the review and writing it again does not show it.
create table hidden_reviews (
  user_id text collate "C" not null references users on delete cascade,
  business_id text collate "C" not null references businesses on delete cascade,
  hidden_at timestamptz not null,
  primary key (business_id, user_id)
);
create index on hidden_reviews (user_id);

create table blocks (
  user_id text collate "C" not null references users on delete cascade,
  target_user_id text collate "C" not null references users on delete cascade,
  created_at timestamptz not null,
  primary key (user_id, target_user_id),
  check (user_id <> target_user_id)
);
create index on blocks (target_user_id, user_id);

create table reports (
  id text collate "C" primary key default new_id(),
  user_id text collate "C" not null references users on delete cascade,
  target_user_id text collate "C" references users on delete cascade,
  review_id text collate "C" references reviews on delete cascade,
  deal_id text collate "C" references deals on delete cascade,
  reason text not null,
  details text not null,
  created_at timestamptz not null,
  closed_at timestamptz,
  check (num_nonnulls(target_user_id, review_id, deal_id) = 1)
);
create unique index on reports (user_id, target_user_id, review_id, deal_id) nulls not distinct
  where closed_at is null;
create index on reports (user_id);
create index on reports (target_user_id) where target_user_id is not null;
create index on reports (review_id) where review_id is not null;
create index on reports (deal_id) where deal_id is not null;
`;
