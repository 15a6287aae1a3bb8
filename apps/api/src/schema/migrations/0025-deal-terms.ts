export const dealTerms = `
alter table deals
  add conditions text not null default '',
  add valid jsonb not null default '[]',
  add paused_at timestamptz;

alter table businesses
  add address text not null default '',
  add landmark text not null default '',
  add cover text not null default '',
  add mpesa jsonb;
`;
