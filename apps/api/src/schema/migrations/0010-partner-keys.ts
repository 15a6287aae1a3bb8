export const partnerKeys = `
create table partner_keys (
  id text collate "C" primary key,
  business_id text collate "C" not null references businesses on delete cascade,
  key_hash text collate "C" not null unique,
  issued_at timestamptz not null,
  revoked_at timestamptz
);
create index on partner_keys (business_id);

create table partner_pictures (
  business_id text collate "C" not null references businesses on delete cascade,
  key text collate "C" not null,
  uploaded_at timestamptz not null,
  primary key (business_id, key)
);
`;
