export const testRuns = `
create table test_runs (
  id text collate "C" primary key,
  seen_at timestamptz not null
);

create table test_spots (
  latitude double precision not null,
  longitude double precision not null,
  run_id text collate "C" not null references test_runs on delete cascade,
  primary key (latitude, longitude)
);
create index on test_spots (run_id);

create table test_mails (
  id integer generated always as identity primary key,
  run_id text collate "C" not null references test_runs on delete cascade,
  recipient text not null,
  subject text not null,
  text text not null
);
create index on test_mails (run_id, recipient);
`;
