import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setDealLiked } from '@synchronia/domain';
import {
  eventually,
  freePort,
  killProcesses,
  privatePostgres,
  scratchFolder,
} from '@synchronia/testing';
import pg from 'pg';
import { runSynchronia } from '../../testing/command-line';
import { signUpShopper } from '../../testing/shoppers';
import { closeSockets, connectSocket } from '../../testing/sockets';
import { addBusiness, addDeal } from '../../testing/stock';
import { startTestServer } from '../../testing/test-server';

afterEach(closeSockets);
afterAll(killProcesses);

test('a server that stops drops its sockets in a way that makes them reconnect', async () => {
  const server = await startTestServer();
  const { token } = await signUpShopper(server);
  const socket = await connectSocket(server.url, { auth: { token } });
  const reason = new Promise((resolve) => socket.on('disconnect', resolve));
  await server.stop();
  expect(await reason).toMatch(/^transport/);
});

// Only PostgreSQL can be shared by processes.
if (process.env.TEST_POSTGRES_URL) {
  let postgres, server, shopper;
  const connect = ({ url }) => connectSocket(url, { auth: { token: shopper.token } });
  const lastPrice = (socket) => socket.heard('deal:changed').at(-1)?.deal.price;

  async function importAt(price) {
    const sheet = join(scratchFolder(), 'deals.csv');
    writeFileSync(
      sheet,
      `business,deal,category,price,latitude,longitude\nDuka,Chai,Treats,${price},-1.28,36.82\n`,
    );
    expect(await runSynchronia(server.env, ['import', sheet])).toMatchObject({ exitCode: 0 });
  }

  beforeAll(async () => {
    postgres = privatePostgres(
      join(process.env.TEST_RUN_DIR, 'realtime-postgres'),
      await freePort(),
    );
    postgres.start();
    server = await startTestServer({ DATABASE_URL: postgres.url });
    shopper = await signUpShopper(server);
    const business = await addBusiness(server.db, {
      name: 'Duka',
      latitude: -1.28,
      longitude: 36.82,
    });
    const deal = await addDeal(server.db, business, { headline: 'Chai' });
    await shopper.call(setDealLiked, {
      body: { isLike: true, dealId: deal.id, userId: shopper._id },
    });
  });
  afterAll(async () => {
    await server?.stop();
    postgres.stop();
  });

  test("an import's price drop arrives, and so does a change made during a restart", async () => {
    const socket = await connect(server);
    await importAt(400);
    await eventually(() => expect(lastPrice(socket)).toBe(400));
    expect(socket.heard('notifications:changed')).toHaveLength(1);

    postgres.stop();
    await expect(connect(server)).rejects.toMatchObject({ data: { status: 503 } });
    postgres.start();
    const client = new pg.Client(postgres.url);
    await client.connect();
    const reprice = (price) =>
      client.query(`update deals set price = ${price}, price_per_participant = ${price};
        insert into notifications (user_id, kind, details, created_at) select id, 'welcome', '{}', now() from users`);
    // The first is as a rule made before the server listens again, and the second is after.
    for (const price of [300, 200]) {
      await reprice(price);
      await eventually(() => expect(lastPrice(socket)).toBe(price));
    }
    await client.end();
    await eventually(() =>
      expect(socket.heard('notifications:changed').length).toBeGreaterThanOrEqual(3),
    );
  });

  test('a user stays online when one of two servers stops', async () => {
    const replica = await startTestServer({ DATABASE_URL: postgres.url });
    await connect(server);
    await connect(replica);
    await replica.stop();
    await eventually(async () => {
      const { onlineUntil } = await server.db
        .selectFrom('users')
        .select('onlineUntil')
        .executeTakeFirst();
      expect(+onlineUntil).toBeGreaterThan(Date.now());
    });
  });
}
