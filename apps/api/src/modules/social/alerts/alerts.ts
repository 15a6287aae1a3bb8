import { type AlertArea, type AlertSwitch, limits } from '@synchronia/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Shopper } from '../../../platform/actor';
import { type Database, inTransaction, type Store } from '../../../platform/database/store';
import { conflict, notFound } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { getUser } from '../../accounts';
import { isVisibleBusiness, requireBusiness } from '../../catalogue';
import { assertServed, cellsTouching, circleVector } from '../../geo';

/** SQL: the user whose id is in `column` has not switched this kind of alert off. */
export const isSwitchedOn = (column: string, kind: RawBuilder<unknown>) => sql<boolean>`not exists (
  select from switched_off_alerts where user_id = ${sql.ref(column)} and kind = ${kind} offset 0)`;

export async function findAlerts(store: Store, { id: userId }: Shopper) {
  const { db } = store;
  return {
    businesses: await db
      .selectFrom('businessAlerts')
      .innerJoin('businesses', 'businesses.id', 'businessAlerts.businessId')
      .select(['businessAlerts.id', 'businessId', 'name', 'logo'])
      .where('userId', '=', userId)
      .where(isVisibleBusiness(store))
      .orderBy('businessAlerts.createdAt', 'desc')
      .execute(),
    areas: await db
      .selectFrom('areaAlerts')
      .select([
        'id',
        'latitude',
        'longitude',
        'distanceMetres',
        'category',
        'maxPrice',
        'participants',
        'keyword',
      ])
      .where('userId', '=', userId)
      .orderBy('createdAt', 'desc')
      .execute(),
    switchedOff: await db
      .selectFrom('switchedOffAlerts')
      .select('kind')
      .where('userId', '=', userId)
      .execute(),
  };
}

/** Counts afterwards, so that repeating an alert is harmless even at the limit. */
const withinLimit = (outer: Store, actor: Shopper, add: (db: Database) => Promise<unknown>) =>
  inTransaction(outer, async (store) => {
    await sql`select from users where id = ${actor.id} for no key update`.execute(store.db);
    await add(store.db);
    const { businesses, areas } = await findAlerts(store, actor);
    if (businesses.length + areas.length <= limits.alertsPerUser) return;
    throw conflict('too-many-alerts', (say) => say.tooManyAlerts);
  });

export async function follow(store: Store, actor: Shopper, id: string) {
  const { id: businessId, removedAt } = await requireBusiness(store, id);
  if (removedAt) throw notFound((say) => say.businessNotFound);
  await withinLimit(store, actor, (db) =>
    db
      .insertInto('businessAlerts')
      .values({ userId: actor.id, businessId })
      .onConflict((conflict) => conflict.doNothing())
      .execute(),
  );
}

/** A keyword, and what it was read as. Each is null where the keyword said nothing of it. */
interface ReadKeyword {
  keyword: string;
  /** A `tsquery`, as text. */
  keywordQuery: string | null;
  keywordMaxPrice: number | null;
  keywordParticipants: number | null;
}

export async function saveArea(
  { store, settings }: Services,
  actor: Shopper,
  given: AlertArea,
  search?: ReadKeyword,
) {
  assertServed(given, settings.regions);
  // To about 100 m, so that a drifting GPS does not save one place twice. Strangers share the
  // demo account, so there it is about 1 km.
  const decimals = (await getUser(store, actor.id)).isDemo ? 2 : 3;
  const round = (degrees: number) => Number(degrees.toFixed(decimals));
  const area = { ...given, latitude: round(given.latitude), longitude: round(given.longitude) };
  const circle = { ...area, radiusMetres: area.distanceMetres };

  await withinLimit(store, actor, async (db) => {
    const added = await db
      .insertInto('areaAlerts')
      .values({ userId: actor.id, ...area, ...search, ...circleVector(circle) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!added) return;
    // A new deal finds the area by the grid cells that it touches.
    const { column, cells } = cellsTouching(circle);
    const isFine = column === 'fineCell';
    await db
      .insertInto('areaAlertCells')
      .values(cells.map((cell) => ({ isFine, cell, alertId: added.id })))
      .execute();
  });
}

export async function dropAlert({ db }: Store, actor: Shopper, id: string) {
  for (const table of ['businessAlerts', 'areaAlerts'] as const) {
    await db.deleteFrom(table).where('userId', '=', actor.id).where('id', '=', id).execute();
  }
}

export async function switchAlerts(
  { db }: Store,
  actor: Shopper,
  kind: AlertSwitch,
  isOn: boolean,
) {
  const row = { userId: actor.id, kind };
  if (isOn)
    await db
      .deleteFrom('switchedOffAlerts')
      .where((off) => off.and(row))
      .execute();
  else
    await db
      .insertInto('switchedOffAlerts')
      .values(row)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
}
