import { sql } from 'kysely';
import { OPERATOR } from '../../platform/actor';
import { addBusiness, addDeal, changeDeals, publishDeal, rowsReadSoFar } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { withdrawDeal } from '../catalogue';
import { matchNewDeals, remindOfEndingDeals } from '../social';

const server = useTestServer();
const USERS = 1500;
const FAN_OUTS = {
  'new-deals': async (store, business) => {
    // The second is folded into the first.
    for (const headline of ['One', 'Two']) {
      await publishDeal(store, business, { headline });
      await matchNewDeals({ ...server.services, store });
    }
  },
  'price-drop': (store, _, deal) =>
    changeDeals(store, [deal], { price: 1, pricePerParticipant: 1 }),
  'deal-ending': remindOfEndingDeals,
  'deal-withdrawn': (store, _, deal) => withdrawDeal(store, OPERATOR, deal.id, 'Closed'),
};

async function addFans(db, business, deal, from, to) {
  await sql`
    with added as (
      insert into users (uid, email, username, profession, about, city, last_active_at)
      select n, n || '@example.com', 'Fan', '', '', '', now() from generate_series(${from}::int, ${to}::int) as n
      returning id),
    following as (
      insert into business_alerts (user_id, business_id, created_at) select id, ${business.id}, now() - interval '1 day' from added),
    liking as (insert into likes select ${deal.id}, id, now() from added),
    pushing as (
      insert into push_subscriptions (user_id, host, secret_endpoint, secret_p256dh, secret_auth, vouched_at, expires_at)
      select id, 'push.invalid', id, '', '', now(), now() + interval '1 day' from added),
    muting as (insert into switched_off_alerts select id, 'saved-area' from added)
    insert into vouchers (deal_id, user_id, code, headline, price, ends_at, created_at)
    select ${deal.id}, id, id, 'Chai', 1, now() + interval '1 day', now() from added`.execute(db);
}

test.each(Object.keys(FAN_OUTS))(
  '%s reads a few rows for each user, with statistics and plans from when there were few',
  async (kind) => {
    const measuring = server.db.transaction().execute(async (db) => {
      const [store, business] = [{ ...server.services.store, db }, await addBusiness(db)];
      const ending = () => addDeal(db, business, { endsAt: new Date(Date.now() + 3_600_000) });
      // More than five runs, after which the connection keeps a plan.
      for (let n = 0; n < 4; n++) {
        const early = await ending();
        await addFans(db, business, early, 2 * n + 1, 2 * n + 2);
        if (!n) await sql`analyze`.execute(db);
        await FAN_OUTS[kind](store, business, early);
      }
      const deal = await ending();
      await addFans(db, business, deal, 101, 100 + USERS);
      await sql`reset enable_seqscan`.execute(db);

      const before = await rowsReadSoFar(db);
      await FAN_OUTS[kind](store, business, deal);
      const read = (await rowsReadSoFar(db)) - before;
      const told = await db
        .selectFrom('notifications')
        .select('userId')
        .distinct()
        .where('kind', '=', kind)
        .execute();
      const pushed = await db
        .selectFrom('queuedPushes')
        .innerJoin('notifications', 'notifications.id', 'notificationId')
        .select('subscriptionId')
        .distinct()
        .where('kind', '=', kind)
        .execute();
      // Undoes it all, for the next kind.
      throw { readEach: read / USERS, told: told.length, pushed: pushed.length };
    });
    const { readEach, told, pushed } = await measuring.catch((result) =>
      result instanceof Error ? Promise.reject(result) : result,
    );
    expect([told, pushed]).toEqual([USERS + 8, USERS + 8]);
    expect(readEach).toBeGreaterThan(1);
    expect(readEach).toBeLessThan(40);
  },
  120_000,
);
