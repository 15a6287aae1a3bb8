import { type Expression, type InferResult, sql } from 'kysely';
import { type Actor, assertManages, assertOperator } from '../../platform/actor';
import { inTransaction, isAmong, type Store } from '../../platform/database/store';
import { DomainError, notFound } from '../../platform/errors';
import { announce } from '../../platform/realtime/sockets';
import { isPublished, isUnended } from './conditions';
import { dealsChanged, dealsPublished, dealWithdrawn } from './events';
import { edited } from './kept-edits';
import { checkPictures } from './pictures/uploads';
import {
  checkValues,
  completeDeal,
  type DealRecord,
  type DealValues,
  doubtsAbout,
  type Unchecked,
} from './rules';
import {
  BATCH_SIZE,
  findAlike,
  insertDeals,
  lockDeals,
  lockListedBusiness,
  newId,
  pickAlike,
  type StoredDeal,
  updateDeals,
} from './stored-rows';
import { Fault, matchKey, refusal } from './values/typed-values';

export const UNPAUSED = { pausedAt: null, pausedUntil: null };

const dealNotFound = () => notFound((say) => say.dealNotFound);
const dealExists = (id: string) =>
  new DomainError('conflict', 'deal-exists', (say) => say.partner.dealExists(id));

/** Staff see their own business's deals, and the operator sees all. Anyone else is refused. */
function managedDeals({ db }: Store, actor: Actor) {
  const deals = db.selectFrom('deals').where(isPublished('deals'));
  if (actor.kind === 'staff') return deals.where('deals.businessId', '=', actor.businessId);
  assertOperator(actor);
  return deals;
}

/** Another business's deal is as unknown as one that does not exist. */
export const requireManaged = (store: Store, actor: Actor, id: string) =>
  managedDeals(store, actor)
    .select('businessId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(dealNotFound);

const countOf = (rows: string) =>
  sql<number>`(select count(*) from ${sql.raw(rows)} deal_id = deals.id)`;

export type ManagedDeal = InferResult<ReturnType<typeof selectManagedDeals>>[number];

/** Deals as their managers see them, ended, hidden and upcoming ones too, with their figures. */
export const selectManagedDeals = (store: Store, actor: Actor) =>
  managedDeals(store, actor)
    .innerJoin('businesses', 'businesses.id', 'deals.businessId')
    .$if(!store.showDemo, (query) => query.where('deals.isDemo', '=', false))
    .select(['deals.id', 'ref', 'headline', 'description', 'category', 'images', 'stock'])
    .select(['price', 'regularPrice', 'participants', 'pricePerParticipant'])
    .select(['conditions', 'valid', 'pausedAt', 'pausedUntil'])
    .select(['startsAt', 'endsAt', 'hiddenAt', 'deals.isDemo', 'businessId', 'name as business'])
    .select([
      sql<boolean>`not ${isUnended(store)}`.as('hasEnded'),
      countOf('deal_views where').as('views'),
      countOf('likes where').as('likes'),
      countOf('vouchers where').as('claimed'),
      countOf(`vouchers where status = 'redeemed' and`).as('redeemed'),
    ]);

export const BY_BUSINESS_AND_HEADLINE = sql`businesses.name_key, businesses.id, deals.headline_key, deals.id`;

/** What a deal becomes. Where an import would reject the record or only warn, this refuses it. */
async function judge(
  store: Store,
  actor: Actor,
  given: Unchecked<DealRecord>,
  stored?: StoredDeal,
) {
  const { values: record, faults } = checkValues<DealRecord>(given);
  if (faults.length) throw refusal(faults);
  record.images &&= await checkPictures(store, actor, record.images, 'deals');
  const values = completeDeal(record, stored);
  if (values instanceof Fault) throw refusal([values]);
  // A doubt that the stored deal already raises must not block a change to something else.
  const standing = stored ? doubtsAbout(stored, store.clock()).map(({ reason }) => reason) : [];
  const doubts = doubtsAbout(values, store.clock()).filter(
    ({ reason }) => !standing.includes(reason),
  );
  if (doubts.length) throw refusal(doubts);
  return { ...values, headlineKey: matchKey(values.headline) };
}

/** The deals that could be taken for this one. A running import's draft of it gives way. */
async function findRivals(store: Store, businessId: string, deal: DealValues) {
  const [alike = []] = await findAlike(store, [{ ...deal, businessId }]);
  const drafts = await store.db
    .deleteFrom('deals')
    .where(
      isAmong(
        'id',
        alike.map(({ id }) => id),
      ),
    )
    .where(({ not }) => not(isPublished('deals')))
    .returning('id')
    .execute();
  return alike.filter(({ id }) => !drafts.some((draft) => draft.id === id));
}

/** Resolves to its id. An ended deal that is posted again keeps that, and so its views and likes. */
export function postDeal(
  outer: Store,
  actor: Actor,
  businessId: string,
  record: Unchecked<DealRecord>,
) {
  assertManages(actor, businessId);
  return inTransaction(outer, async (store) => {
    await lockListedBusiness(store, businessId);
    const values = await judge(store, actor, record);
    const match = pickAlike(values.ref, await findRivals(store, businessId, values));
    if (match instanceof Fault) throw refusal([match]);
    const [before] = match ? await lockDeals(store, [match.id]) : [];
    if (!before) {
      const id = newId();
      await insertDeals(store, [{ ...values, id, businessId, endedAt: null, beforeEdits: null }]);
      await dealsPublished.raise(store, { dealIds: [id] });
      return id;
    }
    const isPast = before.endsAt && before.endsAt < store.clock();
    if (!before.endedAt && !isPast) throw dealExists(before.id);
    const after = edited(before, { ...values, ref: values.ref ?? before.ref, endedAt: null });
    await updateDeals(store, [{ before, after }]);
    await store.db.updateTable('deals').set(UNPAUSED).where('id', '=', before.id).execute();
    return before.id;
  });
}

/** Runs `post` unless the business has posted with this key before. Resolves to the deal's id. */
export const postOnce = (
  outer: Store,
  { businessId, key }: { businessId: string; key: string | undefined },
  post: (store: Store) => Promise<string>,
) =>
  inTransaction(outer, async (store) => {
    if (key === undefined) return post(store);
    // A repeat that overtakes the first waits here, and then finds it.
    await lockListedBusiness(store, businessId);
    const posted = await store.db
      .selectFrom('deals')
      .select('id')
      .where('businessId', '=', businessId)
      .where('postKey', '=', key)
      .executeTakeFirst();
    if (posted) return posted.id;
    const id = await post(store);
    await store.db.updateTable('deals').set({ postKey: key }).where('id', '=', id).execute();
    return id;
  });

export const editDeal = (
  outer: Store,
  actor: Actor,
  id: string,
  changes: Partial<Unchecked<DealRecord>>,
) =>
  inTransaction(outer, async (store) => {
    const { businessId } = await requireManaged(store, actor, id);
    await lockListedBusiness(store, businessId);
    const [before] = await lockDeals(store, [id]);
    if (!before) throw dealNotFound();
    const {
      headline = before.headline,
      category = before.category,
      price = before.price,
    } = changes;
    const values = await judge(store, actor, { ...changes, headline, category, price }, before);
    if (values.ref !== before.ref || values.headlineKey !== before.headlineKey) {
      const rival = (await findRivals(store, businessId, values)).find((deal) => deal.id !== id);
      if (rival) throw dealExists(rival.id);
    }
    // A deal that only ran out of days is on offer again once given more. One that was ended is not.
    const { endedAt, endsAt } = before;
    const isExtended =
      endedAt && endsAt && endedAt >= endsAt && (!values.endsAt || values.endsAt > endsAt);
    const after = edited(before, { ...values, endedAt: isExtended ? null : endedAt });
    await updateDeals(store, [{ before, after }]);
  });

/** Ends the deals that `which` picks, so that no import of the same sheet brings them back. */
export async function endByHand(store: Store, which: Expression<boolean>, endedByRemoval = false) {
  const ended = await store.db
    .updateTable('deals')
    .set({
      endedAt: sql`coalesce(ended_at, ${store.clock()})`,
      endedByRemoval,
      ...UNPAUSED,
      beforeEdits: sql`coalesce(before_edits, '{}') || '{"ended_at": null}'`,
    })
    .where(which)
    .returning('id')
    .execute();
  await dealsChanged.raise(store, { dealIds: ended.map(({ id }) => id) });
  return ended.length;
}

/** All of them, or none if one is unknown. Their vouchers stay valid. */
export const endDeals = (outer: Store, actor: Actor, ids: string[]) =>
  inTransaction(outer, async (store) => {
    for (const id of ids) await requireManaged(store, actor, id);
    // One that a removal ended must not come back with its business.
    await endByHand(
      store,
      sql`${isAmong('id', ids)} and (ended_by_removal or ${isUnended(store)})`,
    );
  });

/** Ends a deal and has what its holders have cancelled. Resolves to how much that was. */
export const withdrawDeal = (outer: Store, actor: Actor, id: string, reason: string) =>
  inTransaction(outer, async (store) => {
    await requireManaged(store, actor, id);
    const deal = store.db
      .selectFrom('deals')
      .select([
        countOf('vouchers where withdrawal_reason is not null and').as('vouchers'),
        countOf('groups where withdrawal_reason is not null and').as('groups'),
      ])
      .where('deals.id', '=', id);
    await lockDeals(store, [id]);
    const before = await deal.executeTakeFirstOrThrow();
    await dealWithdrawn.raise(store, { dealId: id, reason });
    await endByHand(store, isAmong('id', [id]));
    const { vouchers, groups } = await deal.executeTakeFirstOrThrow();
    return { voucherCount: vouchers - before.vouchers, groupCount: groups - before.groups };
  });

/** False when there is no such deal. No import or edit writes this column, so none can undo it. */
export function setDealHidden(outer: Store, actor: Actor, id: string, isHidden: boolean) {
  assertOperator(actor);
  return inTransaction(outer, async (store) => {
    const { numUpdatedRows } = await store.db
      .updateTable('deals')
      .set({ hiddenAt: isHidden ? sql`coalesce(hidden_at, ${store.clock()})` : null })
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    await dealsChanged.raise(store, { dealIds: [id] });
    // No trigger tells of this column, and every server must drop its pages of the deal.
    await announce(store.db, 'deals', [id]);
    return numUpdatedRows > 0;
  });
}

/** Queries already leave these out by date. Marking them also keeps the feed's indexes small. */
export async function endPastDeals(store: Store) {
  const { numAffectedRows } = await sql`
    update deals set ended_at = ends_at where id = any(array(
      select id from deals where ended_at is null and ends_at < ${store.clock()}
      limit ${BATCH_SIZE} for no key update skip locked))`.execute(store.db);
  if (numAffectedRows) await endPastDeals(store);
}
