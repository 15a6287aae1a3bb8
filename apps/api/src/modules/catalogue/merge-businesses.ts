import { sql } from 'kysely';
import { type Actor, assertOperator } from '../../platform/actor';
import { inTransaction, type Store } from '../../platform/database/store';
import { conflict, invalidInput, notFound } from '../../platform/errors';
import { defineEvent } from '../../platform/events';
import type { Services } from '../../platform/services';
import { isVisibleBusiness } from './conditions';
import { dealsChanged } from './events';
import { inImportTurn } from './importing/import-turn';
import { importedIdentity, refKeyOf } from './importing/merged-rows';
import { announceDealsOf, lockBusinesses, type StoredBusiness } from './stored-rows';

export interface Merge {
  fromId: string;
  intoId: string;
}

/** Raised once the deals have moved. Whatever then still hangs on `fromId` is deleted with it. */
export const businessMerged = defineEvent<Merge>();

const FILLED_TEXTS = ['city', 'whatsapp', 'logo', 'address', 'landmark', 'cover'];

/** Moves all that a twin has to the business that is kept, and deletes the twin. */
export function mergeBusinesses(
  services: Pick<Services, 'store' | 'settings'>,
  actor: Actor,
  merge: Merge,
) {
  assertOperator(actor);
  if (merge.fromId === merge.intoId) {
    throw invalidInput({ intoId: (say) => say.operator.mergeIntoItself });
  }
  // An import that had already matched the twin would otherwise give it deals.
  return inImportTurn(services, undefined, (session) =>
    inTransaction(session, async (store) => {
      const twin = await lockTwin(store, merge);
      if (!twin) return;
      await rememberTwin(store, twin, merge, await renameClashingDeals(store, merge));
      await fillGaps(store, merge);
      await moveDeals(store, merge);
      await moveUploads(store, merge);
      await businessMerged.raise(store, merge);
      await store.db.deleteFrom('businesses').where('id', '=', twin.id).execute();
    }),
  );
}

/** Undefined when this merge was already made. */
async function lockTwin(store: Store, { fromId, intoId }: Merge) {
  // The strongest lock, so that no review or follow can be added to the twin until it is gone.
  const both = await store.db
    .selectFrom('businesses')
    .select(['id', 'isDemo', 'removedAt'])
    .where('id', 'in', [fromId, intoId])
    .where(isVisibleBusiness(store))
    .orderBy('id')
    .forUpdate()
    .execute();
  const [twin, kept] = [fromId, intoId].map((id) => both.find((row) => row.id === id));
  if (!twin || !kept) {
    const earlier = await store.db
      .selectFrom('mergedBusinesses')
      .select(['id', 'intoId'])
      .where('id', '=', twin ? intoId : fromId)
      .executeTakeFirst();
    if (earlier?.id === fromId && earlier.intoId === intoId) return undefined;
    if (earlier) throw conflict('already-merged', (say) => say.operator.alreadyMerged);
    throw notFound((say) => say.businessNotFound);
  }
  if (kept.removedAt) throw conflict('removed', (say) => say.operator.keptIsRemoved);
  if (twin.isDemo !== kept.isDemo) throw conflict('demo', (say) => say.operator.mergeWithDemo);
  return (await lockBusinesses(store, [fromId]))[0];
}

/**
 * A twin's deal that a sheet could take for one of the kept business's gets a ref of its own.
 * Resolves to those refs, by what the twin's sheet calls each deal.
 */
async function renameClashingDeals({ db }: Store, { fromId, intoId }: Merge) {
  const { rows } = await sql<{ ref: string | null; headlineKey: string; newRef: string }>`
    update deals set ref = 'merged-' || deals.id, before_edits = nullif(deals.before_edits - 'ref', '{}')
    from deals as was
    where was.id = deals.id and was.business_id = ${fromId} and exists (
      select from deals as rival where rival.business_id = ${intoId} and (
        rival.ref = was.ref or (was.ref is null and rival.headline_key = was.headline_key)))
    returning was.ref, was.headline_key, deals.ref as new_ref`.execute(db);
  return rows.map((deal) => [refKeyOf(deal.ref, deal.headlineKey), deal.newRef]);
}

async function rememberTwin(
  { db }: Store,
  twin: StoredBusiness,
  { fromId, intoId }: Merge,
  renamed: string[][],
) {
  const newRefs = JSON.stringify(renamed);
  await db
    .updateTable('mergedBusinesses')
    .set({ intoId, newRefs: sql`new_refs || ${newRefs}::jsonb` })
    .where('intoId', '=', fromId)
    .execute();
  const identities = [twin, importedIdentity(twin)].map(({ nameKey, latitude, longitude }) => ({
    ...{ id: fromId, intoId, name: twin.name, nameKey, latitude, longitude, newRefs },
  }));
  await db
    .insertInto('mergedBusinesses')
    .values(identities)
    .onConflict((clash) => clash.doNothing())
    .execute();
}

/**
 * The kept business takes the twin's details where it has none. Its M-Pesa details come only if
 * the kept business has no owner, for whom that would be a change that they never made.
 */
function fillGaps({ db }: Store, { fromId, intoId }: Merge) {
  const filled = (column: string, empty: string) =>
    sql.raw(`${column} = coalesce(nullif(businesses.${column}, '${empty}'), twin.${column})`);
  const columns = [...FILLED_TEXTS.map((name) => filled(name, '')), filled('service_hours', '[]')];
  return sql`
    update businesses set ${sql.join(columns)}, mpesa = coalesce(businesses.mpesa, case when not exists (
      select from staff where business_id = ${intoId} and role = 'owner') then twin.mpesa end)
    from businesses as twin
    where businesses.id = ${intoId} and twin.id = ${fromId}`.execute(db);
}

const moveUploads = ({ db }: Store, { fromId, intoId }: Merge) =>
  sql`update partner_pictures set business_id = ${intoId} where business_id = ${fromId}
    and key not in (select key from partner_pictures where business_id = ${intoId})`.execute(db);

async function moveDeals(store: Store, { fromId, intoId }: Merge) {
  const { rows } = await sql<{ id: string }>`
    update deals set business_id = kept.id, latitude = kept.latitude, longitude = kept.longitude,
      ended_by_removal = false, post_key = null
    from businesses as kept where kept.id = ${intoId} and business_id = ${fromId}
    returning deals.id`.execute(store.db);
  await dealsChanged.raise(store, { dealIds: rows.map(({ id }) => id) });
  await announceDealsOf(store.db, [intoId]);
}
