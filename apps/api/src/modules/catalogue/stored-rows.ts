import { randomUUID } from 'node:crypto';
import type { Coordinates } from '@synchronia/domain';
import { sql } from 'kysely';
import { type Database, isAmong, type Store } from '../../platform/database/store';
import { notFound } from '../../platform/errors';
import { isPublished } from './conditions';
import { dealsChanged, type PriceDrop, pricesDropped } from './events';
import { columnOf, type Edited } from './kept-edits';
import type { BusinessDetails, DealRecord, DealValues } from './rules';
import { withFirstScores } from './scores';
import { Fault, matchKey } from './values/typed-values';

// Whole deals and businesses, in bulk. An import and a single edit both write through these.

export interface StoredDeal extends DealValues, Edited {
  id: string;
  businessId: string;
  headlineKey: string;
  endedAt: Date | null;
}

export interface StoredBusiness extends BusinessDetails, Coordinates, Edited {
  id: string;
  name: string;
  nameKey: string;
  removedAt: Date | null;
}

const DEAL_COLUMNS = `ref, headline, headline_key, description, conditions, valid, category, price,
  participants, price_per_participant, regular_price, stock, images, starts_at, ends_at, ended_at,
  before_edits`;
const BUSINESS_COLUMNS = `name, name_key, latitude, longitude, city, address, landmark, whatsapp,
  service_hours, logo, cover, removed_at, before_edits`;
const selectDeals = sql.raw(`select id, business_id, ${DEAL_COLUMNS} from deals`);
const selectBusinesses = sql.raw(`select id, ${BUSINESS_COLUMNS} from businesses`);
const fresh = (columns: string) => sql.raw(columns.replace(/\w+/g, 'fresh.$&'));
const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

/** Small enough that one statement holds the embedded database for a fraction of a second. */
export const BATCH_SIZE = 250;

export async function* inBatches<Item>(
  items: Iterable<Item> | AsyncIterable<Item>,
  size = BATCH_SIZE,
) {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < size) continue;
    yield batch;
    batch = [];
  }
  if (batch.length) yield batch;
}

/** Shaped like the database's `new_id()`. An import's rows refer to each other before they are stored. */
export function newId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-12);
}

function asFreshRows(table: 'deals' | 'businesses', records: object[]) {
  const fields = Object.keys(records[0] ?? {}).map((field) => [field, columnOf(field)] as const);
  const rows = records.map((record) =>
    Object.fromEntries(fields.map(([field, column]) => [column, Reflect.get(record, field)])),
  );
  return sql`jsonb_populate_recordset(null::${sql.raw(table)}, ${JSON.stringify(rows)}::jsonb) as fresh`;
}

/** Held until the transaction ends. Lock a business before its deals, and before adding one. */
export async function lockBusinesses({ db }: Store, ids: string[]) {
  const query = sql<StoredBusiness>`${selectBusinesses} where ${isAmong('id', ids)} order by id for no key update`;
  return (await query.execute(db)).rows;
}

export async function lockListedBusiness(store: Store, id: string) {
  const [business] = await lockBusinesses(store, [id]);
  if (!business || business.removedAt) throw notFound((say) => say.businessNotFound);
  return business;
}

export async function lockDeals({ db }: Store, ids: string[]) {
  const query = sql<StoredDeal>`${selectDeals} where ${isAmong('id', ids)} order by id for no key update`;
  return (await query.execute(db)).rows;
}

/** Those whose name has one of the keys, exact or loose, or had it at the last import, the removed ones too. */
export async function findNamesakes({ db }: Store, nameKeys: string[], isDemo: boolean) {
  const ofStock = sql`${selectBusinesses} where is_demo = ${isDemo} and ${isPublished('businesses')}`;
  // `offset 0` holds the planner to the index. A scan for each batch would be quadratic.
  const { rows } = await sql<StoredBusiness>`
    select distinct on (id) found.* from unnest(${nameKeys}::text[]) as wanted (name_key)
    cross join lateral (
      ${ofStock} and name_key = wanted.name_key union all
      ${ofStock} and before_edits ? 'name_key' and before_edits ->> 'name_key' = wanted.name_key union all
      ${ofStock} and twin_key(name) = wanted.name_key union all
      ${ofStock} and before_edits ? 'name_key' and twin_key(before_edits ->> 'name') = wanted.name_key
      offset 0
    ) as found`.execute(db);
  return rows;
}

/** For each of `wanted`, the deals of its business that have its ref (or that id) or its headline. */
export async function findAlike(
  { db }: Store,
  wanted: (Pick<DealRecord, 'ref' | 'headline'> & { businessId: string })[],
  { orHadThem = false } = {},
) {
  const found = wanted.map((): StoredDeal[] => []);
  if (!wanted.length) return found;
  const keys = wanted.map(({ businessId, ref, headline }, index) => ({
    ...{ index, business: businessId, ref, headline: matchKey(headline) },
  }));
  const ofBusiness = sql`${selectDeals} where business_id = wanted.business`;
  const renamed = sql`union all
    ${ofBusiness} and before_edits ? 'ref' and before_edits ->> 'ref' = wanted.ref union all
    ${ofBusiness} and before_edits ? 'headline_key'
      and before_edits ->> 'headline_key' = wanted.headline and (ref is null or wanted.ref is null)`;
  const { rows } = await sql<StoredDeal & { index: number }>`
    select wanted.index, alike.* from jsonb_to_recordset(${JSON.stringify(keys)}::jsonb)
      as wanted (index integer, business text, ref text, headline text)
    cross join lateral (
      ${ofBusiness} and ref = wanted.ref union all
      ${ofBusiness} and id = wanted.ref union all
      ${ofBusiness} and headline_key = wanted.headline and (ref is null or wanted.ref is null)
      ${orHadThem ? renamed : sql``}
    ) as alike`.execute(db);
  for (const { index, ...deal } of rows) found[index]?.push(deal);
  return found;
}

/** Which of the deals that `findAlike` gave is the one meant. A ref never takes over another. */
export function pickAlike(ref: DealRecord['ref'], alike: StoredDeal[], unclaimed = alike) {
  const stored =
    alike.find((deal) => deal.ref !== null && deal.ref === ref) ??
    alike.find(({ id }) => id === ref) ??
    unclaimed.find((deal) => deal.ref === null) ??
    (ref || unclaimed.length > 1 ? undefined : unclaimed[0]);
  if (stored || ref || !unclaimed.length) return stored;
  return new Fault((say) => say.needsRef(unclaimed.length), 'ref');
}

/** They stay drafts until their import is published. */
export async function insertBusinesses(
  { db }: Store,
  businesses: StoredBusiness[],
  { id: importId, isDemo }: { id: number; isDemo: boolean },
) {
  await sql`
    insert into businesses (id, is_demo, import_id, ${sql.raw(BUSINESS_COLUMNS)})
    select id, ${isDemo}, ${importId}, ${fresh(BUSINESS_COLUMNS)}
    from ${asFreshRows('businesses', businesses)}`.execute(db);
}

/** With an `importId` they stay drafts until that import is published. One whose ref is taken is left out. */
export async function insertDeals(
  store: Store,
  deals: StoredDeal[],
  importId: number | null = null,
) {
  const scored = await withFirstScores(store, deals);
  await sql`
    insert into deals (id, business_id, latitude, longitude, is_demo, import_id, score, ${sql.raw(DEAL_COLUMNS)})
    select fresh.id, business_id, owner.*, ${importId}, score, ${fresh(DEAL_COLUMNS)}
    from ${asFreshRows('deals', scored)}, lateral (
      select latitude, longitude, is_demo from businesses where id = fresh.business_id offset 0) as owner
    on conflict (business_id, ref) do nothing`.execute(store.db);
}

export async function updateBusinesses({ db }: Store, businesses: StoredBusiness[]) {
  const ids = idsOf(businesses);
  await sql`
    update businesses set (${sql.raw(BUSINESS_COLUMNS)}) = row(${fresh(BUSINESS_COLUMNS)})
    from ${asFreshRows('businesses', businesses)}
    where businesses.id = fresh.id and ${isAmong('businesses.id', ids)}`.execute(db);
  await announceDealsOf(db, ids);
}

/** A deal's card shows its business, which the trigger on deals does not watch. */
export const announceDealsOf = (db: Database, businessIds: string[]) =>
  sql`select announce('deals', array(select id from deals where ${isAmong('business_id', businessIds)}))`.execute(
    db,
  );

/** Each `before` must be locked. The score is left to its own schedule. */
export async function updateDeals(
  store: Store,
  changes: { before: StoredDeal; after: StoredDeal }[],
) {
  const deals = changes.map(({ after }) => after);
  const dealIds = idsOf(deals);
  await sql`
    update deals set (${sql.raw(DEAL_COLUMNS)}) = row(${fresh(DEAL_COLUMNS)})
    from ${asFreshRows('deals', deals)}
    where deals.id = fresh.id and ${isAmong('deals.id', dealIds)}`.execute(store.db);
  const drops = changes.flatMap(
    ({ before, after }) => priceDrop(before, after, store.clock()) ?? [],
  );
  if (drops.length) await pricesDropped.raise(store, { drops });
  await dealsChanged.raise(store, { dealIds });
}

function priceDrop(before: StoredDeal, after: StoredDeal, now: Date): PriceDrop | undefined {
  const { id: dealId, participants, endedAt, startsAt, endsAt } = after;
  if (endedAt || (startsAt && startsAt > now) || (endsAt && endsAt < now)) return undefined;
  return [
    { dealId, from: before.pricePerParticipant, to: after.pricePerParticipant, participants },
    { dealId, from: before.price, to: after.price, participants: 1 },
  ].find(({ from, to }) => to < from);
}
