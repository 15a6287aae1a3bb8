// Spelled out, because what the database itself calls a letter or a capital depends on its locale.
const EMOJI = String.raw`\u2600-\u27bf\U0001f300-\U0001f3fa\U0001f400-\U0001faff`;
const LETTERS = String.raw`a-z0-9\u00df-\u00f6\u00f8-\u1fff\u3040-\ud7ff`;
const ACCENTS_AND_APOSTROPHES = String.raw`\u0300-\u036f\u0027\u2018\u2019\u02bc`;
const UNFOLDED = 'ØøŁłĐđıΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣςΤΥΦΧΨΩАБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЄ';
const FOLDED = 'oollddiαβγδεζηθικλμνξοπρσστυφχψωабвгдежзиклмнопрстуфхцчшщъыьэюяіє';

export const search = String.raw`
create extension if not exists pg_trgm;

-- The words of a text, without case or accents, each behind the given mark. An emoji is a word.
create function search_words(content text, mark text default '') returns text[]
language plpgsql immutable parallel safe as $$
begin
  if octet_length(content) = length(content) then
    content := regexp_replace(lower(replace(content, '''', '') collate "C"), '[^a-z0-9]+', ' ', 'g');
  else
    content := regexp_replace(normalize(content, nfkd), '[${ACCENTS_AND_APOSTROPHES}]', '', 'g');
    content := translate(lower(content collate "C"), '${UNFOLDED}', '${FOLDED}');
    content := regexp_replace(content, '[${EMOJI}]', ' \& ', 'g');
    content := regexp_replace(content, '[^${LETTERS}${EMOJI}]+', ' ', 'g');
  end if;
  return array(
    select mark || left(word, 40) from unnest(string_to_array(content, ' ')) word where word <> '');
end $$;

-- Marks take the place of weights, which a GIN index cannot check without reading the row.
create function search_document(name text, label text, detail text) returns tsvector
  language sql immutable parallel safe
  return array_to_tsvector(
    search_words(name, '^')
    || search_words(name || ' ' || label, '+')
    || search_words(name || ' ' || label || ' ' || detail));

create function is_correctable(word text) returns boolean language sql immutable
  return length(word) >= 3 and word collate "C" >= 'a' and word !~ '[0-9]';

alter table users add search tsvector not null
  generated always as (search_document(username, profession, '')) stored;
alter table businesses add search tsvector not null
  generated always as (search_document(name, '', city)) stored;
alter table deals add search tsvector;

-- A deal is also found by its business's name and city, which a generated column cannot read.
create function write_deal_search() returns trigger language plpgsql as $$
begin
  select search_document(new.headline, name || ' ' || new.category, new.description || ' ' || city)
  into new.search from businesses where id = new.business_id;
  return new;
end $$;
create trigger write_search
  before insert or update of headline, description, category, business_id, search on deals
  for each row execute function write_deal_search();

create function rewrite_deal_search() returns trigger language plpgsql as $$
begin
  update deals set search = null where business_id = new.id;
  return null;
end $$;
create trigger rewrite_deal_search after update on businesses
  for each row when (old.search <> new.search) execute function rewrite_deal_search();

update deals set search = null;
create index on deals using gin (search) where ended_at is null;
create index on businesses using gin (search);
create index on users using gin (search) where not is_hidden;
create index on users (created_at, id) where not is_hidden;

-- The words that a typo is corrected to. One that the stock no longer uses merely finds nothing.
create table stock_words (word text collate "C" primary key);
insert into stock_words
  select distinct word
  from (select search from deals union all select search from businesses) stock,
    unnest(tsvector_to_array(search)) word
  where is_correctable(word);
-- In another collation, or the planner would also look up whole words in it, which is far slower.
create index on stock_words using gin (word collate "default" gin_trgm_ops) with (fastupdate = off);

create function learn_added_words() returns trigger language plpgsql as $$
begin
  insert into stock_words
  select word from (select distinct unnest(tsvector_to_array(search)) word from added offset 0) words
  where is_correctable(word) order by word on conflict do nothing;
  return null;
end $$;

create function learn_changed_words() returns trigger language plpgsql as $$
begin
  insert into stock_words
  select word from unnest(tsvector_to_array(ts_delete(new.search, tsvector_to_array(old.search)))) word
  where is_correctable(word) on conflict do nothing;
  return null;
end $$;
${['deals', 'businesses']
  .map(
    (table) => `
create trigger learn_added_words after insert on ${table} referencing new table as added
  for each statement execute function learn_added_words();
create trigger learn_changed_words after update on ${table}
  for each row when (old.search <> new.search) execute function learn_changed_words();`,
  )
  .join('')}

-- A person's words are kept apart, so that they go when the person hides, is renamed or leaves.
create table user_words (
  user_id text collate "C" not null references users on delete cascade,
  word text collate "C" not null,
  primary key (word, user_id)
);
insert into user_words
  select id, word from users, unnest(tsvector_to_array(search)) word
  where not is_hidden and is_correctable(word);
create index on user_words (user_id);
create index on user_words using gin (word collate "default" gin_trgm_ops) with (fastupdate = off);

create function write_user_words() returns trigger language plpgsql as $$
begin
  if tg_op = 'UPDATE' then delete from user_words where user_id = new.id; end if;
  insert into user_words
  select new.id, word from unnest(tsvector_to_array(new.search)) word
  where not new.is_hidden and is_correctable(word);
  return null;
end $$;
create trigger write_user_words after insert or update of username, profession, is_hidden on users
  for each row execute function write_user_words();
`;
