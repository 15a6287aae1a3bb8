import { randomUUID } from 'node:crypto';
import { getAccount, signInWithEmail } from '@synchronia/domain';
import { freePort, killProcesses, scratchFolder } from '@synchronia/testing';
import pg from 'pg';
import { readSettings } from './settings/settings';
import { startServerProcess } from '../testing/command-line';
import { signUpShopper } from '../testing/shoppers';
import { testEnvironment } from '../testing/test-environment';
import { useTestServer } from '../testing/test-server';
import { createFileStore, fileStoreId } from '../platform/files/create-file-store';
import { joinReplicas } from './join-replicas';

afterAll(killProcesses);

test("a folder's id stays the same, differs from another's, and is not one of its files", async () => {
  const [one, other] = [{ dataDir: scratchFolder() }, { dataDir: scratchFolder() }];
  expect(fileStoreId(one)).toBe(fileStoreId(one));
  expect(fileStoreId(one)).not.toBe(fileStoreId(other));
  const files = createFileStore(one);
  await files.put('deals/.a.webp', Buffer.from('a'));
  const keys = [];
  for await (const key of files.list()) keys.push(key);
  expect(keys).toEqual(['deals/.a.webp']);
});

// Only PostgreSQL can be shared by processes.
if (process.env.TEST_POSTGRES_URL) {
  describe('beside a running server', () => {
    const server = useTestServer({ AUTH_SECRET: randomUUID() });
    const join = (changes = {}) =>
      joinReplicas(server.env.DATABASE_URL, {
        ...server.services,
        settings: readSettings({ ...server.env, ...changes }),
      });
    let leave;
    beforeEach(async () => void (leave = await join()));
    afterEach(() => leave());

    test('another secret is refused by name', () =>
      expect(join({ AUTH_SECRET: randomUUID() })).rejects.toThrow(/^[^\n]*AUTH_SECRET[^\n]*$/));

    test('another folder of files is refused by name', () =>
      expect(join({ DATA_DIR: scratchFolder() })).rejects.toThrow(/^[^\n]*S3_BUCKET[^\n]*$/));

    test('a new secret is taken once every server has stopped', async () => {
      await leave();
      await expect(join({ AUTH_SECRET: randomUUID() }).then((stop) => stop())).resolves.toBe(
        undefined,
      );
    });
  });

  test('three that start at once on an empty database act as one', async () => {
    const env = await testEnvironment({ DEMO: '1', RATE_LIMIT: 'on' }, { isMigrated: false });
    const start = async (changes = {}) =>
      startServerProcess({ ...env, PORT: String(await freePort()), ...changes });
    const [first, second, third] = await Promise.all([start(), start(), start()]);

    const client = new pg.Client(env.DATABASE_URL);
    await client.connect();
    const { rows } = await client
      .query(
        `select count(*)::int as deals, count(distinct (name, headline))::int as different
         from deals join businesses on businesses.id = business_id`,
      )
      .finally(() => client.end());
    expect(rows[0].deals).toBeGreaterThan(0);
    expect(rows[0].deals).toBe(rows[0].different);

    const { uid, token, email } = await signUpShopper(first);
    expect((await second.call(getAccount, { params: { uid } }, token)).status).toBe(200);

    const guess = (replica) =>
      replica.call(signInWithEmail, { body: { email, password: 'a wrong guess' } });
    for (let round = 0; round < 5; round++) await Promise.all([guess(first), guess(second)]);
    expect((await guess(third)).status).toBe(429);

    await expect(start({ DATA_DIR: scratchFolder() })).rejects.toThrow(
      /AUTH_SECRET.*\n.*S3_BUCKET/,
    );
    for (const { exitCode, stderr } of await Promise.all(
      [first, second, third].map((replica) => replica.stop()),
    )) {
      expect({ exitCode, errors: stderr.match(/^\{.*/gm) }).toEqual({ exitCode: 0, errors: null });
    }
  }, 180_000);
}
