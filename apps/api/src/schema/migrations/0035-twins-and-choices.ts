export const twinsAndChoices = String.raw`
-- As the catalogue's twinKey. An index on it leaves every stored name_key as it is.
create function twin_key(name text) returns text language sql immutable parallel safe
  return left(regexp_replace(regexp_replace(
    lower(regexp_replace(normalize(name, nfkd), '[\u0300-\u036f\u0027\u0060\u2018\u2019\u02bc]', '', 'g') collate "C"),
    '(?<![a-z0-9])(the|and)(?![a-z0-9])', '', 'g'), '[ &]', '', 'g'), 200);

create index on businesses (twin_key(name));
create index on businesses (twin_key(before_edits ->> 'name')) where before_edits ? 'name_key';
create index on merged_businesses (twin_key(name));

-- An import reads the businesses around a new one, by squares of 0.005 degrees.
create index on businesses (floor(latitude * 200), floor(longitude * 200));

alter table sheet_uploads add choices text, add layout text;
`;
