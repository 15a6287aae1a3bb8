import { sql } from 'kysely';
import { stagingIn } from '../../modules/operations/backup/restore-rows';
import { addBusiness, addDeal } from '../../testing/stock';
import { useTestServer } from '../../testing/test-server';
import { migrations } from './migrations';

const server = useTestServer();
const BEFORE = Object.keys(migrations).indexOf('0026-till');

test("what happened before is tallied on Nairobi's days, and its vouchers keep working at any time", () =>
  server.db.transaction().execute(async (db) => {
    const staging = stagingIn(db);
    await staging.within(async () => {
      await staging.migrate(0, BEFORE);
      const { id } = await addDeal(db, await addBusiness(db));
      const [evening, night] = ['2026-03-01T20:59Z', '2026-03-01T21:00Z'];
      for (const statement of [
        sql`insert into users (id, uid, email, username, profession, about, city, last_active_at)
          values ('u', 'u', 'u@example.com', 'U', '', '', '', now())`,
        sql`insert into deal_views values (${id}, 'u', '2026-03-01')`,
        sql`insert into likes values (${id}, 'u', ${evening})`,
        sql`insert into vouchers (deal_id, code, headline, price, status, created_at, ends_at, redeemed_at, redeem_key)
          values (${id}, 'A', 'Chai', 50, 'redeemed', ${evening}, now(), ${night}, 'holder 1'),
            (${id}, 'B', 'Chai', 50, 'expired', ${evening}, now(), null, null)`,
      ])
        await statement.execute(db);
      await staging.migrate(BEFORE);
      // Too late to take it out of its day's figures.
      await db.deleteFrom('likes').execute();

      expect(
        await db.selectFrom('dealTallies').selectAll().orderBy('measure').execute(),
      ).toMatchObject([
        { measure: 'claimed', day: '2026-03-01', count: 2 },
        { measure: 'likes', day: '2026-03-01', count: 1 },
        { measure: 'redeemed', day: '2026-03-02', count: 1, shillings: 50 },
        { measure: 'views', day: '2026-03-01', count: 1 },
      ]);
      expect(await db.selectFrom('vouchers').selectAll().orderBy('code').execute()).toMatchObject([
        { redeemedBy: 'shopper', valid: [], conditions: '' },
        { redeemedBy: null, valid: [] },
      ]);
    });
    await staging.drop();
  }));
