import { type AlertArea, type AlertSwitch, limits } from '@synchronia/domain';
import { sql } from 'kysely';
import type { Database, Store } from '../../../platform/database/store';
import { DomainError } from '../../../platform/errors';
import { cellsTouching, circleVector } from '../../geo/grid';

export function alertsRepository({ db, showDemo }: Store, userId: string) {
  const followed = (handle: Database) =>
    handle
      .selectFrom('businessAlerts')
      .innerJoin('businesses', 'businesses.id', 'businessAlerts.businessId')
      .where('userId', '=', userId)
      .$if(!showDemo, (query) => query.where('isDemo', '=', false));
  const saved = (handle: Database) => handle.selectFrom('areaAlerts').where('userId', '=', userId);

  /** Counts afterwards, so that repeating an alert is harmless even at the limit. */
  const withinLimit = (add: (transaction: Database) => Promise<unknown>) =>
    db.transaction().execute(async (transaction) => {
      await sql`select from users where id = ${userId} for no key update`.execute(transaction);
      await add(transaction);
      const businesses = await followed(transaction).select('businessId').execute();
      const areas = await saved(transaction).select('id').execute();
      if (businesses.length + areas.length > limits.alertsPerUser) {
        throw new DomainError('conflict', 'too-many-alerts', (say) => say.tooManyAlerts);
      }
    });

  return {
    findOwner: () =>
      db.selectFrom('users').select('isDemo').where('id', '=', userId).executeTakeFirstOrThrow(),

    findBusinesses: () =>
      followed(db)
        .select(['businessAlerts.id', 'businessId', 'name', 'logo'])
        .orderBy('businessAlerts.createdAt', 'desc')
        .execute(),

    findAreas: () =>
      saved(db)
        .select([
          'id',
          'latitude',
          'longitude',
          'distanceMetres',
          'category',
          'maxPrice',
          'participants',
        ])
        .orderBy('createdAt', 'desc')
        .execute(),

    findSwitchedOff: () =>
      db.selectFrom('switchedOffAlerts').select('kind').where('userId', '=', userId).execute(),

    follow: (businessId: string) =>
      withinLimit((transaction) =>
        transaction
          .insertInto('businessAlerts')
          .values({ userId, businessId })
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      ),

    saveArea: (area: AlertArea) =>
      withinLimit(async (transaction) => {
        const circle = { ...area, radiusMetres: area.distanceMetres };
        const added = await transaction
          .insertInto('areaAlerts')
          .values({ userId, ...area, ...circleVector(circle) })
          .onConflict((conflict) => conflict.doNothing())
          .returning('id')
          .executeTakeFirst();
        if (!added) return;
        const { column, cells } = cellsTouching(circle);
        const isFine = column === 'fineCell';
        await transaction
          .insertInto('areaAlertCells')
          .values(cells.map((cell) => ({ isFine, cell, alertId: added.id })))
          .execute();
      }),

    async remove(id: string) {
      for (const table of ['businessAlerts', 'areaAlerts'] as const) {
        await db.deleteFrom(table).where('userId', '=', userId).where('id', '=', id).execute();
      }
    },

    switchOn: (kind: AlertSwitch) =>
      db
        .deleteFrom('switchedOffAlerts')
        .where('userId', '=', userId)
        .where('kind', '=', kind)
        .execute(),

    switchOff: (kind: AlertSwitch) =>
      db
        .insertInto('switchedOffAlerts')
        .values({ userId, kind })
        .onConflict((conflict) => conflict.doNothing())
        .execute(),
  };
}
