import { type Selectable, sql } from 'kysely';
import type { Store } from '../../../platform/database/store';
import type { Tables } from '../../../schema/tables';
import { isOnOffer, isVisible } from '../../catalogue/deal-conditions';
import { selectDeals } from '../deals/deals.repository';

const DEALS_SHOWN = 6;

export type BusinessRow = Selectable<Tables['businesses']>;

export function shareRepository(store: Store) {
  const { db, showDemo } = store;
  const businesses = db
    .selectFrom('businesses')
    .where('removedAt', 'is', null)
    .$if(!showDemo, (query) => query.where('isDemo', '=', false));
  const deals = db.selectFrom('deals').where(isVisible(store));
  const pages = db.selectFrom(
    businesses
      .select(['id', sql<boolean>`false`.as('isDeal')])
      .unionAll(deals.select(['id', sql<boolean>`true`.as('isDeal')]))
      .as('pages'),
  );

  return {
    findBusiness: (id: string) => businesses.selectAll().where('id', '=', id).executeTakeFirst(),

    findBestDeals: (businessId: string) =>
      selectDeals(store, undefined)
        .where('deals.businessId', '=', businessId)
        .where(isOnOffer(store))
        .orderBy('deals.score', 'desc')
        .orderBy('deals.id', 'desc')
        .limit(DEALS_SHOWN)
        .execute(),

    countPages: async () =>
      (await pages.select(sql<number>`count(*)`.as('count')).executeTakeFirstOrThrow()).count,

    findPages: (offset: number, limit: number) =>
      pages.selectAll().orderBy('id').offset(offset).limit(limit).execute(),
  };
}
