export const mailboxes = `
-- Where mail to an address arrives: a plus-tag changes nothing, and at Gmail neither does a dot.
create function mailbox_of(email text) returns text language sql immutable strict parallel safe as $$
  select case
    when split_part(lower(email), '@', 2) in ('gmail.com', 'googlemail.com')
      then replace(split_part(split_part(lower(email), '@', 1), '+', 1), '.', '') || '@gmail.com'
    else regexp_replace(lower(email), '[+][^@]*@', '@') end
$$;
alter table users add column mailbox text not null generated always as (mailbox_of(email)) stored;
create index on users (mailbox);
`;
