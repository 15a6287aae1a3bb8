const feedColumns = 'x, y, z, participants, starts_at, ends_at, is_demo';

// One index for each grid and order, and again led by the category, which may be a rare value.
const feedIndexes = ['fine_cell', 'coarse_cell'].flatMap((cell) =>
  [cell, `category, ${cell}`].map(
    (lead) => `
create index on deals (${lead}, score, id)
  include (price_per_participant, ${feedColumns}) where ended_at is null;
create index on deals (${lead}, price_per_participant, id)
  include (${feedColumns}) where ended_at is null;`,
  ),
);

export const deals = `
create function grid_cell(latitude float8, longitude float8, degrees float8) returns integer
  language sql immutable
  return floor((latitude + 90) / degrees)::integer * round(360 / degrees)::integer
    + floor((longitude + 180) / degrees)::integer % round(360 / degrees)::integer;

create table businesses (
  id text collate "C" primary key default new_id(),
  name text not null check (name <> ''),
  name_key text collate "C" not null,
  city text not null default '',
  latitude double precision not null check (latitude between -90 and 90),
  longitude double precision not null check (longitude between -180 and 180),
  whatsapp text not null default '',
  service_hours jsonb not null default '[]',
  logo text not null default '',
  is_demo boolean not null default false,
  created_at timestamptz not null default now(),
  unique (id, latitude, longitude, is_demo)
);
create index on businesses (name_key);

create table deals (
  id text collate "C" primary key default new_id(),
  business_id text collate "C" not null,
  latitude double precision not null,
  longitude double precision not null,
  is_demo boolean not null default false,
  ref text collate "C",
  headline text not null check (headline <> ''),
  headline_key text collate "C" not null,
  description text not null default '',
  category text collate "C" not null,
  price numeric(12, 2) not null check (price >= 0),
  participants smallint not null check (participants between 1 and 10),
  price_per_participant numeric(12, 2) not null check (price_per_participant >= 0),
  regular_price numeric(12, 2) check (regular_price >= 0),
  stock integer check (stock >= 0),
  images jsonb not null default '[]',
  starts_at timestamptz,
  ends_at timestamptz,
  ended_at timestamptz,
  score integer not null,
  x double precision not null
    generated always as (cos(radians(latitude)) * cos(radians(longitude))) stored,
  y double precision not null
    generated always as (cos(radians(latitude)) * sin(radians(longitude))) stored,
  z double precision not null generated always as (sin(radians(latitude))) stored,
  fine_cell integer not null generated always as (grid_cell(latitude, longitude, 0.02)) stored,
  coarse_cell integer not null generated always as (grid_cell(latitude, longitude, 0.16)) stored,
  created_at timestamptz not null default now(),
  check (participants > 1 or price_per_participant = price),
  check (starts_at <= ends_at),
  unique (business_id, ref),
  foreign key (business_id, latitude, longitude, is_demo)
    references businesses (id, latitude, longitude, is_demo) on update cascade on delete cascade
);
create index on deals (business_id, headline_key);
create index on deals (ends_at) where ended_at is null and ends_at is not null;
create index on deals (score, id) where ended_at is null;
${feedIndexes.join('')}

create table likes (
  deal_id text collate "C" not null references deals on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  liked_at timestamptz not null,
  primary key (deal_id, user_id)
);
create index on likes (user_id, liked_at, deal_id);

create table deal_views (
  deal_id text collate "C" not null references deals on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  day date not null,
  primary key (deal_id, user_id, day)
);
create index on deal_views (user_id);

create table reviews (
  id text collate "C" primary key default new_id(),
  business_id text collate "C" not null references businesses on delete cascade,
  user_id text collate "C" not null references users on delete cascade,
  rating smallint not null check (rating between 1 and 5),
  text text not null,
  created_at timestamptz not null default now(),
  unique (user_id, business_id)
);
create index on reviews (business_id, created_at, id) include (rating);
`;
