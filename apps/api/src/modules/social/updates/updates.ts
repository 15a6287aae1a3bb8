import { setTimeout as sleep } from 'node:timers/promises';
import { type BusinessUpdate, voiceLimits } from '@synchronia/domain';
import { sql } from 'kysely';
import { assertManages, type Staff } from '../../../platform/actor';
import { type PageQuery, readNewestFirst } from '../../../platform/database/paging';
import { inTransaction, lockName, type Store } from '../../../platform/database/store';
import { notFound, tooManyRequests } from '../../../platform/errors';
import { wake } from '../../../platform/scheduler';
import type { Services } from '../../../platform/services';
import type { Merge } from '../../catalogue';
import { notify, takeBackUnreadUpdates } from '../../notifications';
import { isSwitchedOn } from '../alerts/alerts';

type Parts = Pick<Services, 'settings' | 'store'>;

const DAY_MS = 86_400_000;
/** Each batch is a transaction of its own, and other callers get the database in between. */
const FOLLOWERS_PER_BATCH = 250;
const PAUSE_MS = 15;

export const UPDATES_JOB = 'tell-of-updates';

const selectUpdates = ({ db }: Store, businessId: string) =>
  db
    .selectFrom('businessUpdates')
    .select(['id', 'text', 'createdAt'])
    .where('businessId', '=', businessId);

const toUpdate = (row: { id: string; text: string; createdAt: Date }): BusinessUpdate => ({
  _id: row.id,
  text: row.text,
  createdAt: row.createdAt.toISOString(),
});

export async function findUpdates(store: Store, businessId: string, place: PageQuery) {
  const all = selectUpdates(store, businessId);
  const { rows, paging } = await readNewestFirst(
    place,
    ['updates', businessId],
    ['createdAt', 'id'],
    all,
  );
  return { ...paging, updates: rows.map(toUpdate) };
}

export async function countFollowers({ db }: Store, businessId: string) {
  const { followers } = await db
    .selectFrom('businessAlerts')
    .select(sql<number>`count(*)`.as('followers'))
    .where('businessId', '=', businessId)
    .executeTakeFirstOrThrow();
  return followers;
}

/** The same words as the last update of the past day are that update, so a repeat posts nothing. */
export function postUpdate({ settings, store: outer }: Parts, actor: Staff, text: string) {
  const { businessId } = actor;
  assertManages(actor, businessId);
  return inTransaction(outer, async (store) => {
    const { db, clock } = store;
    await lockName(db, `updates ${businessId}`);
    const recent = await selectUpdates(store, businessId)
      .where('createdAt', '>', new Date(+clock() - DAY_MS))
      .orderBy('createdAt', 'desc')
      .execute();
    if (recent[0]?.text === text) return toUpdate(recent[0]);
    const oldest = recent[voiceLimits.updatesPerDay - 1];
    if (oldest)
      throw tooManyRequests(
        +oldest.createdAt + DAY_MS - +clock(),
        (say) => say.voice.tooManyUpdates,
      );

    const hasFollowers = settings.features.includes('alerts');
    const update = await db
      .insertInto('businessUpdates')
      .values({ businessId, text, createdAt: clock(), toldUpTo: hasFollowers ? '' : null })
      .returningAll()
      .executeTakeFirstOrThrow();
    if (hasFollowers && (await tellBatch(store, update))) await wake(store, UPDATES_JOB);
    return toUpdate(update);
  });
}

/** It replaces the business's unread ones, so that no business floods a list. True if more follow. */
async function tellBatch(
  store: Store,
  { id, businessId, toldUpTo }: { id: string; businessId: string; toldUpTo: string | null },
) {
  const followers = await store.db
    .selectFrom('businessAlerts')
    .select('userId')
    .where('businessId', '=', businessId)
    .where('userId', '>', toldUpTo ?? '')
    .where(isSwitchedOn('businessAlerts.userId', sql`'followed-business'`))
    .orderBy('userId')
    .limit(FOLLOWERS_PER_BATCH)
    .execute();
  const userIds = followers.map(({ userId }) => userId);
  await takeBackUnreadUpdates(store, businessId, userIds);
  await notify(
    store,
    'business-update',
    userIds.map((userId) => ({ userId, updateId: id, details: {} })),
  );
  const last = userIds[FOLLOWERS_PER_BATCH - 1] ?? null;
  await store.db
    .updateTable('businessUpdates')
    .set({ toldUpTo: last })
    .where('id', '=', id)
    .execute();
  return last !== null;
}

export async function tellOfUpdates(outer: Store, signal?: AbortSignal) {
  for (let hasMore = true; hasMore && !signal?.aborted; await sleep(PAUSE_MS)) {
    hasMore = await inTransaction(outer, async (store) => {
      const update = await store.db
        .selectFrom('businessUpdates')
        .selectAll()
        .where('toldUpTo', 'is not', null)
        .orderBy('createdAt')
        .limit(1)
        .forNoKeyUpdate()
        .skipLocked()
        .executeTakeFirst();
      if (update) await tellBatch(store, update);
      return update !== undefined;
    });
  }
}

/** Its notifications go with it. */
export async function deleteUpdate({ db }: Store, actor: Staff, id: string) {
  assertManages(actor, actor.businessId);
  await db
    .deleteFrom('businessUpdates')
    .where('id', '=', id)
    .where('businessId', '=', actor.businessId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound((say) => say.voice.updateNotFound));
}

export const moveUpdates = ({ db }: Store, { fromId, intoId }: Merge) =>
  db
    .updateTable('businessUpdates')
    .set({ businessId: intoId })
    .where('businessId', '=', fromId)
    .execute();
