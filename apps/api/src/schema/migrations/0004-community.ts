export const community = `
alter table users
  add is_hidden boolean not null default false,
  add online_until timestamptz,
  add spot integer generated always as (grid_cell(latitude, longitude, 0.01)) stored;
create index on users (spot, id) include (is_demo) where not is_hidden;
`;
