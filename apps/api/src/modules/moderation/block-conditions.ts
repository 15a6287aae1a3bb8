import { sql } from 'kysely';

/** SQL: neither the viewer nor the user whose id is in `column` has blocked the other. */
export const isUnblocked = (column: string, viewerId: string) => sql<boolean>`(
  ${sql.ref(column)} not in (
    select target_user_id from blocks where blocks.user_id = ${viewerId} union all
    select blocks.user_id from blocks where target_user_id = ${viewerId}))`;
