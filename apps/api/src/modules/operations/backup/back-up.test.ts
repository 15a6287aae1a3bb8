import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { listExploreResults, signInWithEmail, uploadPhoto } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import pg from 'pg';
import sharp from 'sharp';
import { allData } from '../../../testing/all-rows';
import { addGroupDeal, claim, start } from '../../../testing/group-steps';
import { runCommand } from '../../../testing/in-process-command';
import { PASSWORD, signUpShopper } from '../../../testing/shoppers';
import { addBusiness, addDeal, publishDeal } from '../../../testing/stock';
import { testEnvironment } from '../../../testing/test-environment';
import { startTestServer, useTestServer } from '../../../testing/test-server';
import { loadDemo } from '../demo/load-demo';

const EMBEDDED = { DATABASE_URL: undefined, DEMO: '1' };
const EMAIL = 'nyokabi@example.com';

const source = useTestServer(EMBEDDED);
const folder = scratchFolder();
const run = (server, ...args) => runCommand(server, folder, ...args);
const SUCCESS = { exitCode: 0, stderr: '' };
let shopper;

const started = [];
afterAll(() => Promise.all(started.map((server) => server.stop())));
async function startServer(overrides) {
  started.push(await startTestServer(overrides));
  return started.at(-1);
}

/** Under PostgreSQL, a database whose owner is no superuser and has unusual defaults. */
async function ordinaryOwnersDatabase() {
  const { DATABASE_URL } = await testEnvironment({}, { isMigrated: false });
  if (!DATABASE_URL) return undefined;
  const name = new URL(DATABASE_URL).pathname.slice(1);
  const admin = new pg.Client(DATABASE_URL);
  await admin.connect();
  await admin.query(`create role ${name} login; alter database ${name} owner to ${name};
    alter role ${name} set extra_float_digits = 0; alter role ${name} set timezone = 'Asia/Tehran'`);
  await admin.end();
  return DATABASE_URL.replace('postgres@', `${name}@`);
}

async function contents({ db, services: { files } }) {
  const stored = {};
  for await (const key of files.list()) stored[key] = (await files.get(key)).toString('base64');
  const rows = await db.transaction().execute(async (transaction) => {
    await sql`set local timezone = 'UTC'; set local extra_float_digits = 3`.execute(transaction);
    // Each engine generates x, y and z with its own cosine, which may differ in the last bit.
    const deals = sql`select (to_jsonb(deals) - '{x,y,z}'::text[])::text as text from deals order by id`;
    return { ...(await allData(transaction)), deals: (await deals.execute(transaction)).rows };
  });
  return { rows, stored };
}

beforeAll(async () => {
  const { db, services } = source;
  await loadDemo(services);
  shopper = await signUpShopper(source, { username: 'Nyokabi', email: EMAIL });
  const file = await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await shopper.call(uploadPhoto, { params: { uid: shopper.uid, filename: 'me.png' }, file });
  await start(shopper, await addGroupDeal(db));
  await claim(shopper, await addGroupDeal(db, { headline: 'Xylophone lessons' }));
  // With an alert in place, a restore that published its deals would queue old ones as new.
  const business = await addBusiness(db, { latitude: 0.1 + 0.2, longitude: 1e-300 });
  const alert = { userId: shopper._id, businessId: business.id, createdAt: new Date() };
  await db.insertInto('businessAlerts').values(alert).execute();
  await publishDeal(services.store, business, {
    description: 'a "b" \\N \\ \n\r\t\u2028 🥭 null'.repeat(20),
    price: 1234.56,
    // Not started, so it stays in the alerts' queue.
    startsAt: '2999-01-01',
    createdAt: '2031-02-03 04:05:06.000007+03',
    images: '[1.10, 12345678901234567890123, null]',
  });
});

test('data and files go from the embedded database to the one under test and back, unchanged', async () => {
  const before = await contents(source);
  expect(Object.keys(before.rows).filter((table) => before.rows[table].length)).toEqual(
    expect.arrayContaining(['notifications', 'group_members', 'vouchers', 'unmatched_deals']),
  );
  expect(Object.keys(before.stored)).toHaveLength(1);
  const up = await startServer({ DEMO: '1', DATABASE_URL: await ordinaryOwnersDatabase() });
  const back = await startServer(EMBEDDED);

  expect(await run(source, 'backup', 'up.zip')).toMatchObject(SUCCESS);
  expect(await run(up, 'restore', 'up.zip')).toMatchObject(SUCCESS);
  expect(await contents(up)).toEqual(before);
  expect(await run(up, 'backup', 'back.zip')).toMatchObject(SUCCESS);
  expect(await run(back, 'restore', 'back.zip')).toMatchObject(SUCCESS);
  expect(await contents(back)).toEqual(before);
  expect(await allData(back.db)).toEqual(await allData(source.db));
  // An archive is taken while its own command runs.
  const log = back.db.selectFrom('auditLog').select(['action', 'outcome']).orderBy('at');
  expect((await log.execute()).map(Object.values).join(' ')).toBe(
    'backup,unfinished restore,done backup,unfinished restore,done',
  );

  const found = async (keyword, token) => {
    const { body } = await up.call(listExploreResults, { query: { keyword } }, token);
    return body.results.map(({ adTitle }) => adTitle);
  };
  const { body } = await up.call(signInWithEmail, { body: { email: EMAIL, password: PASSWORD } });
  expect(await found('xylophome', body.token)).toEqual(['Xylophone lessons']);
  // The triggers are on again, and a session from before still works under another secret.
  await addGroupDeal(up.db, { headline: 'Zeppelin rides' });
  expect(await found('zepelin', shopper.token)).toEqual(['Zeppelin rides']);
  const orphan = { userId: 'nobody', dealId: 'nothing', likedAt: new Date() };
  await expect(up.db.insertInto('likes').values(orphan).execute()).rejects.toThrow('foreign key');
});

test('only its owner can read an archive, and only --force replaces one', async () => {
  const own = scratchFolder();
  const path = join(own, 'kept.zip');
  writeFileSync(path, 'earlier');
  expect((await run(source, 'backup', path)).stderr).toContain('already exists. Add --force');
  expect(readFileSync(path, 'utf8')).toBe('earlier');
  expect((await run(source, 'backup', path, '--force')).stdout).toMatch(/rows and 1 file to/);
  expect([readdirSync(own), statSync(path).mode & 0o777]).toEqual([['kept.zip'], 0o600]);
  expect((await run(source, 'backup', 'no/such.zip')).stderr).toBe(
    'no/such.zip cannot be written (its folder does not exist).\n',
  );
});

test('a backup that fails halfway leaves the earlier archive, and nothing beside it', async () => {
  const own = scratchFolder();
  const path = join(own, 'kept.zip');
  writeFileSync(path, 'earlier');
  const files = { ...source.services.files, get: () => Promise.reject(new Error('Store away')) };
  const failed = await run({ services: { ...source.services, files } }, 'backup', path, '--force');
  expect(failed).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('Store away') });
  expect([readdirSync(own), readFileSync(path, 'utf8')]).toEqual([['kept.zip'], 'earlier']);
});

test('a restore refuses the demo, and works once the demo is removed as it advises', async () => {
  const target = await startServer({ DEMO: '1' });
  await addDeal(target.db, await addBusiness(target.db, { isDemo: true }));
  await run(source, 'backup', 'demo.zip');
  const before = await contents(target);
  expect((await run(target, 'restore', 'demo.zip')).stderr).toMatch(/not empty.*demo remove/);
  expect(await contents(target)).toEqual(before);

  await run(target, 'demo', 'remove');
  expect(await run(target, 'restore', 'demo.zip')).toMatchObject(SUCCESS);
  expect(await contents(target)).toEqual(await contents(source));
});
