import { chownSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, privatePostgres } from '@synchronia/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { pino } from 'pino';
import { migrations } from '../../schema/migrations/migrations';
import { doctorLine } from '../../testing/doctor-line';
import { ownCertificate } from '../../testing/own-certificate.js';
import { silentRelay } from '../../testing/silent-relay';
import { testEnvironment } from '../../testing/test-environment';
import { startTestServer } from '../../testing/test-server';
import { openDatabase } from './open-database';

const log = pino({ level: 'silent' });
const open = (databaseUrl) => openDatabase({ databaseUrl }, migrations, log);
const emptyDatabase = async () => (await testEnvironment({}, { isMigrated: false })).DATABASE_URL;

async function asOwner(url, text) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(text).finally(() => client.end());
}

/** The cases run side by side, because each waits out the real deadlines. */
function sideBySide(cases) {
  const runs = new Map();
  beforeAll(() => {
    for (const [name, run] of Object.entries(cases))
      runs
        .set(name, run())
        .get(name)
        .catch(() => undefined);
  });
  for (const name of Object.keys(cases)) test(name, () => runs.get(name));
}

async function behindRelay(work) {
  const direct = await emptyDatabase();
  const relay = await silentRelay(direct);
  const server = await startTestServer({ DATABASE_URL: relay.url, LOG_LEVEL: 'silent' });
  try {
    await work({ server, relay, direct });
  } finally {
    relay.recover();
    await server.stop();
    relay.close();
  }
}

function silenceCases() {
  sideBySide({
    'while the database is silent a full pool of requests gets 503, and afterwards 200': () =>
      behindRelay(async ({ server, relay }) => {
        const statuses = async () => {
          const answers = Array.from({ length: 10 }, () => fetch(`${server.url}/healthz`));
          return new Set((await Promise.all(answers)).map(({ status }) => status));
        };
        await Promise.all(
          Array.from({ length: 10 }, () => sql`select pg_sleep(0.2)`.execute(server.db)),
        );
        relay.goSilent();
        expect(await statuses()).toEqual(new Set([503]));
        relay.recover();
        expect(await statuses()).toEqual(new Set([200]));
      }),

    'a transaction whose connection dies fails, and its locks are freed': () =>
      behindRelay(async ({ server, relay, direct }) => {
        const work = server.db.transaction().execute(async (db) => {
          await sql`lock table marks`.execute(db);
          relay.goSilent();
          relay.recover();
          await sql`select`.execute(db);
        });
        await expect(work).rejects.toThrow(/went silent|not queryable/);
        await asOwner(direct, 'select from marks');
      }),

    'a listener whose connection dies says so, and hears again': () =>
      behindRelay(async ({ server, relay, direct }) => {
        let listener;
        const heard = new Promise((onMessage) => {
          listener = { onMessage, onResumed: () => asOwner(direct, "notify news, 'back'") };
        });
        const stop = await server.services.listen('news', listener);
        relay.goSilent();
        relay.recover();
        expect(await heard).toBe('back');
        await stop();
      }),

    'a statement at work, one that waits for it and an idle transaction all outlast the deadline':
      () =>
        behindRelay(async ({ server: { db } }) => {
          const slow = () => sql`select pg_advisory_xact_lock(1), pg_sleep(6)`.execute(db);
          const idle = db.transaction().execute(async (transaction) => {
            await Promise.all([slow(), slow()]);
            return (await sql`select 1 as one`.execute(transaction)).rows;
          });
          expect(await idle).toEqual([{ one: 1 }]);
        }),
  });
}

function hostCases() {
  test('sslmode=require encrypts without a known certificate, and verify-full advises', async () => {
    const folder = join(process.env.TEST_RUN_DIR, 'postgres-tls');
    const pem = join(folder, 'server.pem');
    const settings = { ssl: 'on', ssl_cert_file: pem, ssl_key_file: pem, fsync: 'off' };
    const postgres = privatePostgres(folder, await freePort(), settings);
    writeFileSync(pem, ownCertificate(), { mode: 0o600 });
    chownSync(pem, statSync(folder).uid, statSync(folder).gid);
    postgres.start();
    try {
      const db = await open(`${postgres.url}?sslmode=require`);
      const stop = await db.listen('news', {});
      const { rows } = await sql`select distinct ssl from pg_stat_ssl`.execute(db);
      await Promise.all([stop(), db.destroy()]);
      expect(rows).toEqual([{ ssl: true }]);
      await expect(open(`${postgres.url}?sslmode=verify-full`)).rejects.toThrow(
        /certificate.*sslrootcert=FILE/,
      );
    } finally {
      postgres.stop();
    }
  });

  test('the doctor names each grant that a role lacks, and with them it migrates and searches', async () => {
    const owners = await emptyDatabase();
    const DATABASE_URL = owners.replace('postgres@', 'tenant@');
    await asOwner(owners, 'create role tenant login');
    expect(await doctorLine('Database', { DATABASE_URL })).toMatch(
      /^fail .*grant create on schema public to tenant.*create extension pg_trgm/,
    );
    await expect(open(DATABASE_URL)).rejects.toThrow(/cannot be migrated.*synchronia doctor/);

    await asOwner(
      owners,
      'grant create on schema public to tenant; create schema extras; create extension pg_trgm schema extras',
    );
    expect(await doctorLine('Database', { DATABASE_URL })).toMatch(
      /^fail .*grant usage on schema extras to tenant/,
    );

    await asOwner(owners, 'grant usage on schema extras to tenant');
    expect(await doctorLine('Database', { DATABASE_URL })).toMatch(/^warn .*next start will run/);
    const db = await open(DATABASE_URL);
    const { rows } = await sql`select 'chai' % 'chaii' as alike`
      .execute(db)
      .finally(() => db.destroy());
    expect(rows).toEqual([{ alike: true }]);
  });
}

if (process.env.TEST_POSTGRES_URL) {
  describe('behind a relay that goes silent', silenceCases);
  describe("as a host's database", hostCases);
} else {
  test('nothing stands in the way of the embedded database', async () => {
    expect(await doctorLine('Database', await testEnvironment({}, { isMigrated: false }))).toMatch(
      /^warn .*next start will run/,
    );
  });
}
