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

export const sheetsAndPictures = edits;
