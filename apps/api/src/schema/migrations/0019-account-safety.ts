const DIRECTION_CONTROLS = String.raw`'[\u202A-\u202E\u2066-\u2069]'`;
const ONLY_INVISIBLE = String.raw`'^[\s\u0001-\u001F\u007F-\u00A0\u00AD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u2000-\u200F\u2028-\u202F\u205F-\u206F\u2800\u3000\u3164\uFE00-\uFE0F\uFEFF\uFFA0\U000E0000-\U000E0FFF]*$'`;

const nameTheInvisible = (table: string, column: string) => `
update ${table} set ${column} = 'Shopper' where ${column} ~ ${ONLY_INVISIBLE};`;
const dropOverrides = (table: string, column: string) => `
update ${table} set ${column} = regexp_replace(${column}, ${DIRECTION_CONTROLS}, '', 'g')
where ${column} ~ ${DIRECTION_CONTROLS};`;

export const accountSafety = `
alter table email_confirmations add return_to text;
alter table users add sessions_ended_at timestamptz;

-- The browsers and addresses from which a login's password was given rightly.
create table familiar_sources (
  user_id text collate "C" not null references auth_users on delete cascade,
  source_hash text collate "C" not null,
  expires_at timestamptz not null,
  primary key (user_id, source_hash)
);

${nameTheInvisible('users', 'username')}
${nameTheInvisible('auth_users', 'name')}
${['username', 'profession', 'about', 'city'].map((name) => dropOverrides('users', name)).join('')}
${dropOverrides('reviews', 'text')}

-- Of one mailbox's reviews of a business, one counts: a confirmed writer's first, then the oldest.
alter table reviews add is_repeat boolean not null default false;
update reviews set is_repeat = true where id in (
  select id from (
    select reviews.id, row_number() over (
      partition by business_id, mailbox order by is_verified desc, reviews.created_at, reviews.id)
    from reviews join users on users.id = reviews.user_id) as ranked
  where row_number > 1);

-- A report keeps its own copy of what it is about, and outlives it.
alter table reports
  add kind text,
  add target_id text collate "C",
  add kept_writer_id text collate "C",
  add kept_username text,
  add kept_business text,
  add kept_words text[] not null default '{}',
  add target_gone_at timestamptz,
  drop constraint reports_check,
  drop constraint reports_target_user_id_fkey,
  drop constraint reports_review_id_fkey,
  drop constraint reports_deal_id_fkey,
  add foreign key (target_user_id) references users on delete set null,
  add foreign key (review_id) references reviews on delete set null,
  add foreign key (deal_id) references deals on delete set null;

update reports set kind = 'user', target_id = users.id, kept_writer_id = users.id,
  kept_username = username, kept_words = array[profession || E'\\n' || about]
from users where users.id = target_user_id;
update reports set kind = 'review', target_id = reviews.id, kept_writer_id = users.id,
  kept_username = username, kept_business = businesses.name, kept_words = array[reviews.text]
from reviews join users on users.id = reviews.user_id join businesses on businesses.id = business_id
where reviews.id = review_id;
update reports set kind = 'deal', target_id = deals.id, kept_business = businesses.name,
  kept_words = array[headline || E'\\n' || deals.description]
from deals join businesses on businesses.id = business_id where deals.id = deal_id;

alter table reports alter kind set not null, alter target_id set not null;
drop index reports_user_id_target_user_id_review_id_deal_id_idx;
create unique index on reports (user_id, kind, target_id) where closed_at is null;
create index on reports (target_id);

create function note_target_gone() returns trigger language plpgsql as $$
begin
  new.target_gone_at := now();
  return new;
end $$;
create trigger note_target_gone before update of target_user_id, review_id, deal_id on reports
  for each row when (num_nonnulls(new.target_user_id, new.review_id, new.deal_id) = 0)
  execute function note_target_gone();
`;
