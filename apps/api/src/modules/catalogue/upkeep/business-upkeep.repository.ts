import { sql, type Updateable } from 'kysely';
import { inTransaction, type Store, type Tables } from '../../../platform/database/store';
import { announce } from '../../../platform/realtime/sockets';
import { isUnended } from '../deal-conditions';
import { dealsChanged } from '../events';

export type KeptBusiness = Awaited<
  ReturnType<ReturnType<typeof businessUpkeepRepository>['findNamed']>
>[number];

/** The businesses that an operator looks after: the listed ones or the removed ones, and never a hidden demo's. */
export function businessUpkeepRepository(store: Store, { removed = false } = {}) {
  const { db, clock, showDemo } = store;
  const kept = db
    .selectFrom('businesses')
    .select(['id', 'name', 'city', 'latitude', 'longitude'])
    .select(['whatsapp', 'serviceHours', 'logo', 'isDemo'])
    .where('removedAt', removed ? 'is not' : 'is', null)
    .$if(!showDemo, (query) => query.where('isDemo', '=', false))
    .orderBy('nameKey')
    .orderBy('id');

  return {
    find: (id: string) => kept.where('id', '=', id).executeTakeFirst(),

    findNamed: (nameKey: string) => kept.where('nameKey', '=', nameKey).execute(),

    list: (nameKeyPart: string, limit: number) =>
      kept
        .select(
          sql<number>`(
            select count(*) from deals where business_id = businesses.id and ${isUnended(store)}
          )`.as('dealCount'),
        )
        .where(sql<boolean>`strpos(name_key, ${nameKeyPart}) > 0`)
        .limit(limit)
        .execute(),

    update: (id: string, values: Updateable<Tables['businesses']>) =>
      db.transaction().execute(async (transaction) => {
        await transaction.updateTable('businesses').set(values).where('id', '=', id).execute();
        // A deal's card shows its business, which the trigger on deals does not watch.
        const deals = transaction.selectFrom('deals').select('id').where('businessId', '=', id);
        const dealIds = (await deals.execute()).map((deal) => deal.id);
        await announce(transaction, 'deals', dealIds);
      }),

    /** Resolves to the number of deals that this ended. */
    remove: (id: string) =>
      inTransaction(store, async (inner) => {
        await inner.db
          .updateTable('businesses')
          .set({ removedAt: clock() })
          .where('id', '=', id)
          .execute();
        const update = inner.db.updateTable('deals').where('businessId', '=', id);
        // Left from an earlier removal, if an import undid that one.
        await update.set({ endedByRemoval: false }).where('endedByRemoval', '=', true).execute();
        const ended = await update
          .set({ endedAt: clock(), endedByRemoval: true })
          .where(isUnended(store))
          .returning('id')
          .execute();
        await dealsChanged.raise(inner, { dealIds: ended.map((deal) => deal.id) });
        return ended.length;
      }),

    /** Resolves to the number of deals that are on offer again. */
    restore: (id: string) =>
      inTransaction(store, async (inner) => {
        await inner.db
          .updateTable('businesses')
          .set({ removedAt: null })
          .where('id', '=', id)
          .execute();
        const restored = await inner.db
          .updateTable('deals')
          .set({ endedAt: null, endedByRemoval: false })
          .where('businessId', '=', id)
          .where('endedByRemoval', '=', true)
          .returning(isUnended(store).as('isUnended'))
          .execute();
        return restored.filter((deal) => deal.isUnended).length;
      }),
  };
}
