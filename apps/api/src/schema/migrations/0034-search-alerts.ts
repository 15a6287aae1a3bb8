export const searchAlerts = `
-- A saved search is an area with a keyword. The other three columns are what the keyword was read
-- as, and are null where it said nothing: unlike max_price, a keyword_max_price of 0 means free.
alter table area_alerts
  add column keyword text not null default '',
  add column keyword_query tsquery,
  add column keyword_max_price double precision,
  add column keyword_participants integer,
  drop constraint area_alerts_user_id_latitude_longitude_distance_metres_cate_key,
  add constraint area_alerts_once
    unique (user_id, latitude, longitude, distance_metres, category, max_price, participants, keyword);
`;
