import { sql, type Updateable } from 'kysely';
import type { Store } from '../../database/store';
import type { Tables } from '../../database/tables';
import { isUnended } from '../deals/deal-conditions';
import { announce } from '../realtime/announcements';

export type KeptBusiness = Awaited<
  ReturnType<ReturnType<typeof businessUpkeepRepository>['findNamed']>
>[number];

/** The businesses that an operator looks after: not the removed ones, nor a hidden demo's. */
export function businessUpkeepRepository(store: Store) {
  const { db, clock, showDemo } = store;
  const kept = db
    .selectFrom('businesses')
    .select(['id', 'name', 'city', 'latitude', 'longitude'])
    .select(['whatsapp', 'serviceHours', 'logo', 'isDemo'])
    .where('removedAt', 'is', null)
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
      db.transaction().execute(async (transaction) => {
        await transaction
          .updateTable('businesses')
          .set({ removedAt: clock() })
          .where('id', '=', id)
          .execute();
        const { numUpdatedRows } = await transaction
          .updateTable('deals')
          .set({ endedAt: clock() })
          .where('businessId', '=', id)
          .where(isUnended(store))
          .executeTakeFirstOrThrow();
        return Number(numUpdatedRows);
      }),
  };
}
