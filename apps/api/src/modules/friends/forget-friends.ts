import { sql } from 'kysely';
import type { Store } from '../../platform/database/store';

/**
 * For the shared demo account: undoes what it did before a moment. The friendships with `friendIds`
 * stay, and so do the requests of `askerIds` that nobody has answered.
 */
export async function forgetFriends(
  { db }: Store,
  userId: string,
  before: Date,
  friendIds: string[],
  askerIds: string[],
) {
  const isOld = sql`${userId} in (user_id, target_user_id) and created_at < ${before}`;
  await sql`
    with declines as (delete from declined_requests where ${isOld} returning target_user_id),
    requests as (
      delete from friend_requests where ${isOld} and (
        user_id <> all(${askerIds}::text[]) or user_id in (select target_user_id from declines)))
    delete from friends where ${isOld} and not array[user_id, target_user_id]::text[] && ${friendIds}::text[]`.execute(
    db,
  );
}
