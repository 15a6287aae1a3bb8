import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@synchronia/testing';
import { sql } from 'kysely';
import { pino } from 'pino';
import { readSettings } from '../../app/settings/settings';
import { migrations } from '../../schema/migrations/migrations';
import { inThisThread } from '../../testing/in-this-thread';
import { testEnvironment } from '../../testing/test-environment';
import { migrate, openDatabase } from './open-database';
import { PREPARED } from './prepared-statements';

const log = pino({ level: 'silent' });
let db;
beforeAll(
  async () =>
    void (db = await openDatabase(
      readSettings(await testEnvironment({}, { isMigrated: false })),
      migrations,
      log,
    )),
);
afterAll(() => db.destroy());

const tooDeep = sql`select ${'['.repeat(50_000) + ']'.repeat(50_000)}::text::jsonb`;
const mark = (handle, name) => handle.insertInto('marks').values({ name }).executeTakeFirst();

test('values and counts come back alike on either engine', async () => {
  const { rows } = await sql`select count(*) as count, 12.50::numeric as price,
    date '2031-01-31' as day, ${JSON.stringify(['a'])}::jsonb as list`.execute(db);
  expect(rows).toEqual([{ count: 1, price: 12.5, day: '2031-01-31', list: ['a'] }]);
  expect(String((await mark(db, 'counted')).numInsertedOrUpdatedRows)).toBe('1');
});

test('a transaction that fails takes no other write with it', async () => {
  const failing = db.transaction().execute(async (transaction) => {
    await mark(transaction, 'inside');
    await mark(transaction, 'inside');
  });
  const refusal = {
    code: '23505',
    constraint: 'marks_pkey',
    message: expect.stringMatching(/^dup/),
  };
  await Promise.all([expect(failing).rejects.toMatchObject(refusal), mark(db, 'beside')]);
  const marks = db.selectFrom('marks').select('name').where('name', 'like', '%side');
  expect(await marks.execute()).toEqual([{ name: 'beside' }]);
});

test('a statement that runs out of stack fails, with its transaction and nothing else', async () => {
  await mark(db, 'deep: before');
  const failing = db.transaction().execute(async (transaction) => {
    await mark(transaction, 'deep: within');
    await tooDeep.execute(transaction);
  });
  await expect(failing).rejects.toMatchObject({ code: '54001' });
  await mark(db, 'deep: later');
  const marks = db.selectFrom('marks').select('name').where('name', 'like', 'deep:%');
  expect(await marks.orderBy('name').execute()).toEqual([
    { name: 'deep: before' },
    { name: 'deep: later' },
  ]);
});

if (process.env.TEST_POSTGRES_URL) {
  test('two servers may start together on an empty database', async () => {
    const settings = readSettings(await testEnvironment({}, { isMigrated: false }));
    for (const opened of await Promise.all(
      [1, 2].map(() => openDatabase(settings, migrations, log)),
    )) {
      expect(await opened.selectFrom('users').select('id').execute()).toEqual([]);
      await opened.destroy();
    }
  });

  test('a connection prepares marked queries, up to a limit, and still runs the rest', async () => {
    await db.connection().execute(async (session) => {
      for (let n = 0; n < 120; n++) {
        const query = sql`select ${sql.lit(n)} + ${1} as next ${PREPARED}`;
        expect((await query.execute(session)).rows).toEqual([{ next: n + 1 }]);
      }
      const kept = await sql`select count(*) from pg_prepared_statements`.execute(session);
      expect(kept.rows).toEqual([{ count: 100 }]);
    });
  });
} else {
  test('the embedded database syncs to disk before it acknowledges a commit', async () => {
    const watched = await inThisThread(async () =>
      openDatabase(readSettings(await testEnvironment()), migrations, log),
    );
    const fsync = jest.spyOn(fs, 'fsyncSync');
    await watched.transaction().execute(async (transaction) => {
      await mark(transaction, 'durable');
      fsync.mockClear();
    });
    expect(fsync).toHaveBeenCalled();
    fsync.mockRestore();
    await watched.destroy();
  });

  test('timers run and a ping answers while a long statement holds the connection', async () => {
    const events = [];
    await db.transaction().execute(async (transaction) => {
      const statement = sql`select count(*) from generate_series(1, 2000000)`.execute(transaction);
      await Promise.all([
        statement.then(() => events.push('statement')),
        sleep(5)
          .then(db.ping)
          .then(() => events.push('ping')),
      ]);
    });
    expect(events).toEqual(['ping', 'statement']);
  });

  test('a listener hears that the database was away, and goes on hearing', async () => {
    const heard = [];
    const stop = await db.listen('news', {
      onMessage: (payload) => heard.push(payload),
      onResumed: () => heard.push('resumed'),
    });
    await sql`notify news, 'before'; notify other, 'unheard'`.execute(db);
    await expect(tooDeep.execute(db)).rejects.toMatchObject({ code: '54001' });
    await db.ping();
    await sql`notify news, 'after'`.execute(db);
    await stop();
    await sql`notify news, 'unheard'`.execute(db);
    expect(heard).toEqual(['before', 'resumed', 'after']);
  });
}

test('a database that a newer version migrated is refused in one line', async () => {
  await sql`insert into kysely_migration values ('9999-future', '2999-01-01')`.execute(db);
  await expect(migrate(db, migrations)).rejects.toThrow(
    /^A newer Synchronia has used this database/,
  );
});

test('a PostgreSQL that is not there is named, without its password', async () => {
  const databaseUrl = `postgres://deals:hunter2@127.0.0.1:${await freePort()}/deals`;
  await expect(openDatabase({ databaseUrl }, migrations, log)).rejects.toThrow(
    /^The database at DATABASE_URL cannot be used: connect ECONNREFUSED [\d.:]+$/,
  );
});
