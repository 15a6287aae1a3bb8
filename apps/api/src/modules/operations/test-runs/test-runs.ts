// What the browser tests need of a staging server, beside the rest of the operator's API.
import {
  endTestRun,
  inviteTestOperator,
  listTestMail,
  openTestRun,
  readTestLog,
  takeTestSpot,
} from '@synchronia/domain';
import { sql } from 'kysely';
import { type Actor, assertOperator, SYSTEM } from '../../../platform/actor';
import { inTransaction, lockName, type Store } from '../../../platform/database/store';
import { done, type Route } from '../../../platform/doors';
import { conflict, DomainError, notFound } from '../../../platform/errors';
import { findTestMail, testMailDomain } from '../../../platform/mail/test-mail';
import type { Services } from '../../../platform/services';
import { eraseAccount, findUser } from '../../accounts';
import { deleteTestStock, inImportTurn } from '../../catalogue';
import { inviteOperator, removeIdleDevices, removeOperator } from '../../partner';

const ABANDONED_MS = 2 * 3_600_000;

// Spots are the points of a grid over northern Kenya, where few businesses are. They are 27 km apart.
const STEP_DEGREES = 0.25;
const GRID = sql`
  generate_series(1, 3, ${sql.lit(STEP_DEGREES)}) as latitude,
  generate_series(36, 40.5, ${sql.lit(STEP_DEGREES)}) as longitude`;
/** 26 km, which is past the reach of the feed and of a search nearby. */
const CLEAR_DEGREES = 0.235;

/** A run puts its businesses due north or south of its spots, which were empty when it took them. */
const businessesOf = ({ db }: Store, runId: string) =>
  db
    .selectFrom('businesses')
    .innerJoin('testSpots as spot', 'spot.longitude', 'businesses.longitude')
    .select(['id', 'name', 'businesses.latitude', 'businesses.longitude'])
    .where('runId', '=', runId)
    .where(sql<boolean>`abs(businesses.latitude - spot.latitude) < ${STEP_DEGREES / 2}`)
    .execute();

async function open(store: Store, actor: Actor, id: string) {
  assertOperator(actor);
  const seenAt = store.clock();
  await store.db
    .insertInto('testRuns')
    .values({ id, seenAt })
    .onConflict((clash) => clash.column('id').doUpdateSet({ seenAt }))
    .execute();
  const businesses = (await businessesOf(store, id)).map(({ id: _id, ...rest }) => ({
    _id,
    ...rest,
  }));
  return { mailDomain: testMailDomain(id), businesses };
}

const keepOpen = ({ db, clock }: Store, id: string) =>
  db
    .updateTable('testRuns')
    .set({ seenAt: clock() })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound('That test run is not open. Open it first.'));

const operatorOf = (runId: string) => `Test run ${runId}`;

/** So that the caller's own token never enters a browser, or the report of a failed test. */
const inviteOwnOperator = (outer: Store, actor: Actor, runId: string) =>
  inTransaction(outer, async (store) => {
    await keepOpen(store, runId);
    return { url: (await inviteOperator(store, actor, operatorOf(runId))).url };
  });

function takeSpot(outer: Store, actor: Actor, runId: string) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    await lockName(store.db, 'test spots');
    await keepOpen(store, runId);
    const { rows } = await sql<{ latitude: number; longitude: number }>`
      insert into test_spots (latitude, longitude, run_id)
      select latitude, longitude, ${runId}
      from (select latitude::float8, longitude::float8 from ${GRID}) as spot
      where (latitude, longitude) not in (select latitude, longitude from test_spots)
        and not exists (
          select from businesses as near
          where abs(near.latitude - spot.latitude) < ${CLEAR_DEGREES}
            and abs(near.longitude - spot.longitude) < ${CLEAR_DEGREES})
      limit 1
      returning latitude, longitude`.execute(store.db);
    if (!rows[0]) throw conflict('no-free-spot', 'Every spot is taken. End some test runs first.');
    return rows[0];
  });
}

/** The run's own row goes last, so that an end that is cut short is done again. */
async function end(services: Services, actor: Actor, id: string, signal?: AbortSignal) {
  assertOperator(actor);
  const { store } = services;
  const { db } = store;
  const isOwn = sql<boolean>`lower(email) like ${`%@${testMailDomain(id)}`}`;

  for (const { id: uid } of await db.selectFrom('authUsers').select('id').where(isOwn).execute()) {
    await eraseAccount(services, uid, await findUser(store, { uid }));
  }
  await db.deleteFrom('contactMessages').where(isOwn).execute();
  await db.deleteFrom('applications').where(isOwn).execute();
  await removeOperator(store, actor, operatorOf(id));
  await inImportTurn(services, signal, (session) =>
    inTransaction(session, async (inner) => {
      const businessIds = (await businessesOf(inner, id)).map((business) => business.id);
      await deleteTestStock(inner, actor, businessIds);
      await removeIdleDevices(inner);
      await inner.db.deleteFrom('testRuns').where('id', '=', id).execute();
    }),
  );
}

/** For a laptop that was shut halfway. */
export async function endAbandonedTestRuns(services: Services, signal: AbortSignal) {
  const { db, clock } = services.store;
  const runs = await db
    .selectFrom('testRuns')
    .select('id')
    .where('seenAt', '<', new Date(+clock() - ABANDONED_MS))
    .execute();
  for (const { id } of runs) await end(services, SYSTEM, id, signal);
}

export function testRunRoutes(anyRoute: Route, services: Services) {
  const { settings, store, recentLog } = services;
  const route: Route = (contract, handler) =>
    anyRoute(contract, (context) => {
      if (settings.testRuns) return handler(context);
      const advice =
        'This server takes no test runs. A staging server needs the setting TEST_RUNS.';
      throw new DomainError('not-found', 'test-runs-off', advice);
    });

  route(openTestRun, ({ actor, params }) => open(store, actor, params.id));
  route(takeTestSpot, ({ actor, params }) => takeSpot(store, actor, params.id));
  route(inviteTestOperator, ({ actor, params }) => inviteOwnOperator(store, actor, params.id));
  route(listTestMail, async ({ params, query }) => ({
    mails: await findTestMail(store, params.id, query.to),
  }));
  route(readTestLog, async ({ query }) => ({
    lines: recentLog?.since(Date.now() - query.lastSeconds * 1000) ?? [],
  }));
  route(endTestRun, ({ actor, params }) => end(services, actor, params.id).then(done));
}
