const DEAL_CELLS = `ref, headline, headline_key, description, category, price, participants,
  price_per_participant, regular_price, stock, images, starts_at, ends_at`;
const BUSINESS_CELLS = `name, name_key, latitude, longitude, city, whatsapp, service_hours, logo,
  removed_at`;
const quoted = (columns: string) => columns.replace(/\w+/g, "'$&'");
const BY_HAND = `current_setting('synchronia.own_write', true) is distinct from 'on'`;

const edits = `
-- For each column that was changed outside an import, the value that the last import left there.
alter table deals add before_edits jsonb;
alter table businesses add before_edits jsonb;

-- Nothing says who last wrote the rows that are here already, so {} marks each value that a person
-- may have changed. Only a business with a key could change its deals.
update deals set before_edits = (
  select jsonb_object_agg(name, '{}'::jsonb) from unnest(array[${quoted(DEAL_CELLS)}]) name
  where name not in ('ref', 'headline_key'))
where business_id in (select business_id from partner_keys);
update deals set before_edits = coalesce(before_edits, '{}') || '{"ended_at": null}'
where ended_at is not null and ended_at is distinct from ends_at;
update businesses set before_edits = (
  select jsonb_object_agg(key, '{}'::jsonb) from jsonb_each(to_jsonb(businesses))
  where key in ('city', 'whatsapp', 'service_hours', 'logo')
    and (value not in ('""', '[]') or id in (select business_id from partner_keys)))
where not is_demo;

create index on deals (business_id, (before_edits ->> 'ref')) where before_edits ? 'ref';
create index on deals (business_id, (before_edits ->> 'headline_key'))
  where before_edits ? 'headline_key';
create index on businesses ((before_edits ->> 'name_key')) where before_edits ? 'name_key';

create function remember_edits() returns trigger language plpgsql as $$
declare
  stale jsonb := to_jsonb(old);
  fresh jsonb := to_jsonb(new);
  remembered jsonb := coalesce(new.before_edits, '{}');
  name text;
begin
  foreach name in array tg_argv loop
    continue when fresh -> name = stale -> name;
    if not remembered ? name then
      remembered := remembered || jsonb_build_object(name, stale -> name);
    elsif remembered -> name = fresh -> name then
      remembered := remembered - name;
    end if;
  end loop;
  new.before_edits := nullif(remembered, '{}');
  return new;
end $$;
create trigger remember_edits before update of ${BUSINESS_CELLS} on businesses
  for each row when (${BY_HAND}) execute function remember_edits(${quoted(BUSINESS_CELLS)});
create trigger remember_edits before update of ${DEAL_CELLS} on deals
  for each row when (${BY_HAND}) execute function remember_edits(${quoted(DEAL_CELLS)});
-- A deal that only ran out of days was ended by nobody.
create trigger remember_ending before update of ended_at on deals
  for each row when (${BY_HAND} and (new.ended_at = new.ends_at) is not true)
  execute function remember_edits('ended_at');
`;

const listsAddress = (images: string) => `${images} @? '$[*] ? (@ starts with "https://")'`;

const outsidePictures = `
-- An https address stays in a deal or a business only until its copy is stored under "key".
create table outside_pictures (
  kind text collate "C" not null check (kind in ('deals', 'logos')),
  address text not null,
  key text collate "C",
  failure text,
  attempts integer not null default 0,
  due_at timestamptz default 'epoch'
);
-- An address may be longer than an index allows.
create unique index on outside_pictures (kind, md5(address));
create index on outside_pictures (due_at) where due_at is not null;
create index on outside_pictures (key);
create index on deals using gin (images) where ${listsAddress('images')};
create index on businesses using hash (logo) where starts_with(logo, 'https://');

insert into outside_pictures (kind, address)
select 'deals', picture from deals, jsonb_array_elements_text(images) picture
where starts_with(picture, 'https://')
union select 'logos', logo from businesses where starts_with(logo, 'https://');

-- The copy's key, or else the address, which is queued. One that was given up is tried again.
create function own_picture(wanted_kind text, picture text) returns text language plpgsql as $$
begin
  if not starts_with(picture, 'https://') then return picture; end if;
  insert into outside_pictures as known (kind, address) values (wanted_kind, picture)
  on conflict (kind, md5(address)) do update set due_at = 'epoch', attempts = 0
  where known.key is null and known.due_at is null;
  return (select coalesce(key, picture) from outside_pictures
    where kind = wanted_kind and md5(address) = md5(picture));
end $$;

create function own_images() returns trigger language plpgsql as $$
begin
  new.images := (select jsonb_agg(picture order by place) from (
    select own_picture('deals', listed) as picture, min(place) as place
    from jsonb_array_elements_text(new.images) with ordinality as images (listed, place)
    group by 1) as pictures);
  return new;
end $$;
create trigger own_images before insert or update of images on deals
  for each row when (${listsAddress('new.images')}) execute function own_images();

create function own_logo() returns trigger language plpgsql as $$
begin
  new.logo := own_picture('logos', new.logo);
  return new;
end $$;
create trigger own_logo before insert or update of logo on businesses
  for each row when (starts_with(new.logo, 'https://')) execute function own_logo();
`;

const loosening = (table: string, column: string, empty: string) => `
create trigger loosen_replaced after update of ${column} on ${table} for each row
  when (old.${column} <> new.${column} and old.${column} <> ${empty})
  execute function loosen_files('${column}');
create trigger loosen_deleted after delete on ${table} for each row
  when (old.${column} <> ${empty}) execute function loosen_files('${column}');`;

const looseFiles = `
-- Files that no row may name any more, or yet. By a hash, because a photo's key names its owner.
create table loose_files (key_hash text collate "C" not null, since timestamptz not null);
create index on loose_files (key_hash);

create function loosen_files() returns trigger language plpgsql as $$
begin
  insert into loose_files
  select md5(key), now() from jsonb_array_elements_text('[]' || (to_jsonb(old) -> tg_argv[0])) key
  where key !~ '^(bundled/|https:)';
  return null;
end $$;
${loosening('deals', 'images', `'[]'`)}
${loosening('businesses', 'logo', `''`)}
${loosening('users', 'photo', `''`)}
${loosening('unsaved_photos', 'key', `''`)}
${loosening('partner_pictures', 'key', `''`)}
`;

export const sheetsAndPictures = edits + outsidePictures + looseFiles;
