import { once } from 'node:events';
import { eventually } from '@synchronia/testing';
import { pino } from 'pino';
import { readSettings } from '../app/settings/settings';
import { migrations } from '../schema/migrations/migrations';
import { testEnvironment } from '../testing/test-environment';
import { openDatabase } from './database/open-database';
import { createScheduler, wake } from './scheduler';

const everyMs = 60_000;
const logged = [];
const log = pino({ level: 'error' }, { write: (line) => logged.push(JSON.parse(line).msg) });
let nowMs = Date.now();
let db;
beforeAll(
  async () =>
    void (db = await openDatabase(readSettings(await testEnvironment()), migrations, log)),
);
afterAll(() => db.destroy());

const schedule = (...jobs) =>
  createScheduler({ store: { db, clock: () => new Date(nowMs) }, log, listen: db.listen }, jobs);

test('between two servers a job runs once each time that it is due', async () => {
  let runs = 0;
  const servers = [1, 2].map(() => schedule({ name: 'count', everyMs, run: async () => runs++ }));
  const runsAfter = async (ms) => {
    nowMs += ms;
    await Promise.all(servers.map((server) => server.runDueJobs()));
    return runs;
  };
  expect([await runsAfter(0), await runsAfter(everyMs - 1), await runsAfter(1)]).toEqual([1, 1, 2]);
});

test('a job that fails is logged, and the next one still runs', async () => {
  let hasRun = false;
  await schedule(
    { name: 'broken', everyMs, run: () => Promise.reject(new Error('A deliberate fault')) },
    { name: 'next', everyMs, run: async () => (hasRun = true) },
  ).runDueJobs();
  expect([logged, hasRun]).toEqual([['The job broken failed'], true]);
});

test('a stop interrupts a long job and waits for it', async () => {
  let begin;
  let hasEnded = false;
  const begun = new Promise((resolve) => (begin = resolve));
  const run = async (signal) => {
    begin();
    await once(signal, 'abort');
    await new Promise(setImmediate);
    hasEnded = true;
  };
  const scheduler = schedule({ name: 'long', everyMs, run });
  scheduler.startPolling();
  await begun;
  await scheduler.stop();
  expect(hasEnded).toBe(true);
});

test('a slow job holds up no other', async () => {
  const [begun, ended] = [[], []];
  const job = (name, work) => ({
    name,
    everyMs,
    async run(signal) {
      begun.push(name);
      await work?.(signal);
      ended.push(name);
    },
  });
  const slow = job('slow', (signal) => once(signal, 'abort'));
  const scheduler = schedule(slow, job('quick'));
  scheduler.startPolling();
  await eventually(() => expect([begun.sort(), ended]).toEqual([['quick', 'slow'], ['quick']]));
  await scheduler.stop();
});

test('a job is woken by a commit although it is not due, and never by a rollback', async () => {
  const runs = [];
  const job = (name) => ({ name, everyMs, run: async () => runs.push(name) });
  const scheduler = schedule(job('undone'), job('woken'));
  await scheduler.hearWakeUps();
  const undone = db.transaction().execute(async (transaction) => {
    await wake({ db: transaction }, 'undone');
    throw new Error('A deliberate fault');
  });
  await expect(undone).rejects.toThrow('deliberate');
  await db.transaction().execute((transaction) => wake({ db: transaction }, 'woken'));
  await eventually(() => expect(runs).toContain('woken'));
  await scheduler.stop();
  expect(runs).toEqual(['woken']);
});

test('a job with two lanes is woken while one of its runs hangs', async () => {
  const work = [(signal) => once(signal, 'abort')];
  const run = async (signal) => work.shift()?.(signal);
  const scheduler = schedule({ name: 'post', everyMs, lanes: 2, run });
  await scheduler.hearWakeUps();
  await wake({ db }, 'post');
  await eventually(() => expect(work).toEqual([]));
  await new Promise((resolve) => {
    work.push(resolve);
    void wake({ db }, 'post');
  });
  await scheduler.stop();
  expect(work).toEqual([]);
});
