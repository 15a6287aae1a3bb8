const tally = (isWanted: string) => `
  select business_id, count(*), sum(rating) from reviews
  where ${isWanted} and not is_repeat
    and not exists (select from hidden_reviews hidden
      where hidden.business_id = reviews.business_id and hidden.user_id = reviews.user_id)
    and not exists (select from users where id = reviews.user_id and disabled_at is not null)
  group by business_id`;

const follow = (name: string, businessIds: string) => `
create function ${name}() returns trigger language plpgsql as $$
begin
  perform recount_ratings(${businessIds});
  return null;
end $$;`;

const followRows = (table: string) => `
create trigger rate_added after insert on ${table} referencing new table as changed
  for each statement execute function rate_changed_rows();
create trigger rate_removed after delete on ${table} referencing old table as changed
  for each statement execute function rate_changed_rows();`;

const VOICE = 'select id, business_id, rating, is_repeat from';

export const ratings = `
-- So that a card reads one row, however many reviews count. A business with none has no row.
create table business_ratings (
  business_id text collate "C" primary key references businesses on delete cascade,
  review_count integer not null,
  rating_sum integer not null
);
insert into business_ratings ${tally('true')};

-- It locks first and counts afterwards, so the second of two writers counts the first one's review.
create function recount_ratings(ids text[]) returns void language plpgsql
  set enable_seqscan = off set jit = off as $$
begin
  if cardinality(ids) = 0 then return; end if;
  insert into business_ratings select id, 0, 0 from businesses where id = any(ids) order by id
  on conflict (business_id) do update set review_count = 0;
  insert into business_ratings ${tally('business_id = any(array(select id from businesses where id = any(ids)))')}
  on conflict (business_id) do update set review_count = excluded.review_count, rating_sum = excluded.rating_sum;
  delete from business_ratings where business_id = any(ids) and review_count = 0;
  perform announce('deals', array(select id from deals where business_id = any(ids) and ended_at is null));
end $$;

${follow('rate_changed_rows', 'array(select distinct business_id from changed)')}
${followRows('reviews')}
${followRows('hidden_reviews')}

${follow(
  'rate_edited_reviews',
  `array(select distinct business_id from (
    (${VOICE} fresh except ${VOICE} stale) union all (${VOICE} stale except ${VOICE} fresh)) as edited)`,
)}
create trigger rate_edited after update on reviews referencing old table as stale new table as fresh
  for each statement execute function rate_edited_reviews();

${follow('rate_writers_reviews', 'array(select business_id from reviews where user_id = new.id)')}
create trigger rate_reviews after update of disabled_at on users for each row
  when ((old.disabled_at is null) <> (new.disabled_at is null)) execute function rate_writers_reviews();

-- Scores now mix businesses and put what is sold out last, so the next start works them out anew.
update scheduled_jobs set due_at = 'epoch' where name = 'refresh-scores';
`;
