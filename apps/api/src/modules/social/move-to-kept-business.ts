import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';
import type { Merge } from '../catalogue';

/** A shopper who reviewed both twins keeps the later review, and it stays hidden if either was. */
export async function moveReviews({ db }: Store, { fromId, intoId }: Merge) {
  await sql`
    delete from reviews using reviews as later
    where reviews.business_id in (${fromId}, ${intoId}) and later.business_id in (${fromId}, ${intoId})
      and later.user_id = reviews.user_id
      and (later.created_at, later.id) > (reviews.created_at, reviews.id)`.execute(db);
  // The kept business's too, which marks afresh those whose writer redeemed a voucher at the twin.
  await sql`update reviews set business_id = ${intoId} where business_id in (${fromId}, ${intoId})`.execute(
    db,
  );
  await sql`
    insert into hidden_reviews (user_id, business_id, hidden_at)
    select user_id, ${intoId}, hidden_at from hidden_reviews where business_id = ${fromId}
    on conflict do nothing`.execute(db);
  // Two accounts of one mailbox may each have had the voice for one twin.
  await sql`
    update reviews set is_repeat = true where id in (
      select id from (
        select reviews.id, row_number() over (
          partition by mailbox order by is_verified desc, reviews.created_at, reviews.id)
        from reviews join users on users.id = user_id
        where business_id = ${intoId} and not is_repeat) as ranked
      where row_number > 1)`.execute(db);
}

export const moveFollowers = ({ db }: Store, { fromId, intoId }: Merge) =>
  sql`
    update business_alerts set business_id = ${intoId}
    where business_id = ${fromId}
      and user_id not in (select user_id from business_alerts where business_id = ${intoId})`.execute(
    db,
  );
