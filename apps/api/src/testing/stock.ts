import { FALLBACK_COORDINATES } from '@synchronia/domain';
import { sql } from 'kysely';
import { dealsPublished, importStock } from '../modules/catalogue';
import { lockDeals, updateDeals } from '../modules/catalogue/stored-rows';
import { sheetEntries } from '../modules/sheets/import-file';
import { OPERATOR } from '../platform/actor';
import { inTransaction } from '../platform/database/store';

export function addBusiness(db, fields = {}) {
  const name = fields.name ?? 'Duka la Majaribio';
  return db
    .insertInto('businesses')
    .values({
      name,
      nameKey: name.toLowerCase(),
      city: 'Nairobi',
      ...FALLBACK_COORDINATES,
      ...fields,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function addDeal(db, business, fields = {}) {
  const { headline = 'Chai for two', price = 500 } = fields;
  const { id: businessId, latitude, longitude, isDemo } = business;
  return db
    .insertInto('deals')
    .values({
      ...{ businessId, latitude, longitude, isDemo, headline, headlineKey: headline.toLowerCase() },
      ...{ category: 'Treats', price, participants: 1, pricePerParticipant: price, score: 0 },
      ...fields,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Imports `{row, cells}` as a sheet's rows, with no file. */
export const importSheetRows = (services, rows, options) =>
  importStock(services, OPERATOR, sheetEntries(rows, services.settings.regions), options);

/** Like `addDeal`, and alerts hear of it. */
export const publishDeal = (outer, business, fields) =>
  inTransaction(outer, async (store) => {
    const deal = await addDeal(store.db, business, fields);
    await dealsPublished.raise(store, { dealIds: [deal.id] });
    return deal;
  });

/** Writes the fields unjudged, with all that follows an edit. */
export const changeDeals = (outer, deals, fields) =>
  inTransaction(outer, async (store) => {
    const stored = await lockDeals(
      store,
      deals.map(({ id }) => id),
    );
    await updateDeals(
      store,
      stored.map((before) => ({ before, after: { ...before, ...fields } })),
    );
  });

/** By this transaction so far, in its triggers and foreign keys too. */
export async function rowsReadSoFar(db) {
  const { rows } = await sql`
    select sum(pg_stat_get_xact_tuples_returned(oid))::float8 as count from pg_class
    where relnamespace = current_schema()::regnamespace`.execute(db);
  return rows[0].count;
}
