import { once } from 'node:events';
import { pino } from 'pino';
import { openDatabase } from './database/open-database';
import { readSettings } from '../app/settings/settings';
import { eventually } from '../testing/sockets';
import { testEnvironment } from '../testing/test-environment';
import { createScheduler } from './scheduler';

const everyMs = 60_000;
const logged = [];
const log = pino({ level: 'error' }, { write: (line) => logged.push(JSON.parse(line).msg) });
let nowMs = Date.now();
let db;
beforeAll(async () => void (db = await openDatabase(readSettings(await testEnvironment()), log)));
afterAll(() => db.destroy());

const schedule = (...jobs) => createScheduler({ db, clock: () => new Date(nowMs) }, log, jobs);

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
  scheduler.start();
  await begun;
  await scheduler.stop();
  expect(hasEnded).toBe(true);
});

test('a job that runs apart holds up no other', async () => {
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
  const slow = { ...job('slow', (signal) => once(signal, 'abort')), runsApart: true };
  const scheduler = schedule(slow, job('quick'));
  scheduler.start();
  await eventually(() => expect([begun.sort(), ended]).toEqual([['quick', 'slow'], ['quick']]));
  await scheduler.stop();
});
