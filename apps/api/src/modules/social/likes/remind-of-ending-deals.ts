import { sql } from 'kysely';
import { inTransaction, lookUpByIndex, type Store } from '../../../platform/database/store';
import { isOnOffer } from '../../catalogue/deal-conditions';

const NOTICE_MS = 24 * 3_600_000;

/** Tells each liker once that a deal ends within a day, and again only if it gets a later end. */
export const remindOfEndingDeals = (store: Store) =>
  inTransaction(store, async ({ db: transaction }) => {
    const now = store.clock();
    await lookUpByIndex(transaction);
    await sql`
      with reminded as (
        insert into ending_reminders (deal_id, user_id, ends_at)
        select deals.id, liker.user_id, deals.ends_at
        from deals,
          lateral (select user_id from likes where deal_id = deals.id offset 0) as liker,
          lateral (select from users where id = liker.user_id for key share) as account
        where ${isOnOffer(store)} and deals.ends_at <= ${new Date(+now + NOTICE_MS)}
        on conflict (deal_id, user_id) do update set ends_at = excluded.ends_at
          where ending_reminders.ends_at < excluded.ends_at
        returning deal_id, user_id, ends_at)
      insert into notifications (user_id, kind, deal_id, details, created_at)
      select user_id, 'deal-ending', deal_id, jsonb_build_object('endsAt', ends_at),
        ${now}::timestamptz
      from reminded`.execute(transaction);
  });
