import { metresBetween } from '@synchronia/domain';
import { sql } from 'kysely';
import { isAmong, type Store } from '../../../platform/database/store';
import type { Services } from '../../../platform/services';
import type { Settings } from '../../../platform/settings';
import { dealsChanged, dealsPublished } from '../events';
import { asRecord, changesBetween, edited, isSame } from '../kept-edits';
import { completeDeal } from '../rules';
import {
  findAlike,
  insertBusinesses,
  insertDeals,
  lockBusinesses,
  lockDeals,
  type StoredDeal,
  updateBusinesses,
  updateDeals,
} from '../stored-rows';
import { Fault, matchKey } from '../values/typed-values';
import type { ImportOptions } from './records';
import {
  findRunningImport,
  isPostedDuring,
  type Part,
  type RunningImport,
  runSteps,
  SHORT_MS,
  type Step,
  stepsFor,
} from './staged-changes';

// From the journal into the stock, without holding the database for long:
//
// 1. New rows are written as drafts, which no query shows.
// 2. One update publishes the import, and with it every draft. A failure before it deletes them.
// 3. Stored rows are changed. PostgreSQL does all of that in the transaction of 2. The embedded
//    database, which could answer nobody meanwhile, goes on in short ones, also after a crash.

type Parts = Pick<Services, 'settings' | 'store'>;

const DEALS_PER_STEP = 100;
// Each takes its deals along when it is renamed or moved.
const CHANGED_BUSINESSES_PER_STEP = 5;
const IDS_PER_STEP = 250;
/** How long an interrupted import goes on deleting its drafts, before it leaves them to a job. */
const GRACE_MS = 2000;

export async function publishImport(
  { settings, store }: Parts,
  running: RunningImport,
  options: ImportOptions,
) {
  const businessSteps = await stepsFor(
    store,
    'new-business',
    IDS_PER_STEP,
    async (inner, changes) => insertBusinesses(inner, await changes.wanted(), running),
  );
  const dealSteps = await stepsFor(store, 'new-deal', DEALS_PER_STEP, async (inner, changes) =>
    draftDeals(inner, await changes.wanted(), running),
  );
  const drafting = [
    ...withStatistics(businessSteps, 'businesses', settings),
    ...withStatistics(dealSteps, 'deals', settings),
  ];
  const publishing: Step[] = [
    ({ db }) => db.updateTable('imports').set({ isPublished: true }).execute(),
    ...(await changingSteps(store)),
  ];
  function advance(done: number, isPublished: boolean) {
    options.onStoring?.(done / (drafting.length + publishing.length), isPublished);
    if (!isPublished) options.signal?.throwIfAborted();
  }
  await runSteps(store, drafting, { onStep: (done) => advance(done, false) });
  await runSteps(store, publishing, {
    limitMs: settings.databaseUrl ? Infinity : SHORT_MS,
    onStep: (done, committed) => advance(drafting.length + done, committed > 0),
  });
}

/** Finishes the running import if it was published, and otherwise deletes what it wrote. Call it in turn. */
export async function concludeImport(store: Store, signal?: AbortSignal) {
  const running = await findRunningImport(store);
  if (!running) return;
  const forgetting = async (kind: 'business' | 'deal' | 'ending') =>
    stepsFor(store, kind, 4 * IDS_PER_STEP, (_, changes) => changes.strikeOut());
  const concluding = (kind: 'new-business' | 'new-deal', table: 'businesses' | 'deals') =>
    stepsFor(store, kind, IDS_PER_STEP, async (inner, changes) =>
      (running.isPublished ? announceNew : deleteDrafts)(inner, table, await changes.strikeOut()),
    );
  const steps: Step[] = [
    ...(running.isPublished
      ? await changingSteps(store)
      : [
          ...(await forgetting('business')),
          ...(await forgetting('deal')),
          ...(await forgetting('ending')),
        ]),
    ...(await concluding('new-deal', 'deals')),
    ...(await concluding('new-business', 'businesses')),
    ({ db }) => db.deleteFrom('imports').execute(),
  ];
  const graceEndsAt = running.isPublished ? Infinity : performance.now() + GRACE_MS;
  await runSteps(store, steps, {
    onStep: () => void (performance.now() > graceEndsAt && signal?.throwIfAborted()),
  });
}

/** A deal that its business has posted since the import began stands, and gets no twin. */
async function draftDeals(store: Store, deals: StoredDeal[], running: RunningImport) {
  const businessIds = [...new Set(deals.map(({ businessId }) => businessId))];
  await lockBusinesses(store, businessIds);
  const posted = await store.db
    .selectFrom('deals')
    .select(['businessId', 'ref', 'headlineKey'])
    .where(isAmong('business_id', businessIds))
    .where(isPostedDuring(running))
    .execute();
  const isPosted = ({ businessId, ref, headlineKey }: StoredDeal) =>
    posted.some(
      (deal) =>
        deal.businessId === businessId && deal.headlineKey === headlineKey && !(deal.ref && ref),
    );
  await insertDeals(
    store,
    deals.filter((deal) => !isPosted(deal)),
    running.id,
  );
}

/**
 * Gathers statistics each time that the drafts have doubled, and at the end. The embedded database
 * never does so by itself, and a feed that is planned for the table as it was takes seconds.
 */
function withStatistics(steps: Step[], table: 'businesses' | 'deals', { databaseUrl }: Settings) {
  const analyze: Step = async ({ db }) => {
    // A smaller sample, to be brief. The hourly vacuum takes a full one.
    if (!databaseUrl) await sql`set local default_statistics_target = 10`.execute(db);
    await sql`analyze ${sql.table(table)}`.execute(db);
  };
  const isDue = (done: number) =>
    done > 1 && (done === steps.length || Number.isInteger(Math.log2(done)));
  return steps.flatMap((step, index) => (isDue(index + 1) ? [step, analyze] : [step]));
}

const changingSteps = async (store: Store) => [
  ...(await stepsFor(store, 'business', CHANGED_BUSINESSES_PER_STEP, changeBusinesses)),
  ...(await stepsFor(store, 'deal', DEALS_PER_STEP, changeDeals)),
  ...(await stepsFor(store, 'ending', DEALS_PER_STEP, async (inner, changes) => {
    const dealIds = await changes.strikeOut();
    await inner.db
      .updateTable('deals')
      .set({ endedAt: inner.clock() })
      .where(isAmong('id', dealIds))
      .where('endedAt', 'is', null)
      .execute();
    await dealsChanged.raise(inner, { dealIds });
  })),
];

// A row may have been edited since the import read it. That edit is made again on top of what the
// import wanted, as if it had waited for the import to end.

async function changeBusinesses(store: Store, changes: Part<'business'>) {
  const planned = await changes.read();
  const merged = (await lockBusinesses(store, await changes.strikeOut())).map((current) => {
    const { before = current, after = current } = planned.get(current.id) ?? {};
    const edit = changesBetween(before, current);
    const { name, nameKey, latitude, longitude } = current;
    if ('name' in edit) Object.assign(edit, { name, nameKey });
    if (metresBetween(before, current) > 0) Object.assign(edit, { latitude, longitude });
    return edited(after, edit);
  });
  await updateBusinesses(store, merged);
}

async function changeDeals(store: Store, changes: Part<'deal'>) {
  const planned = await changes.read();
  const merged = (await lockDeals(store, await changes.strikeOut())).map((current) => {
    const { before = current, after = current } = planned.get(current.id) ?? {};
    return { before: current, after: withLaterEdit(before, current, after) };
  });
  const newRefs = merged.filter(({ before, after }) => after.ref && after.ref !== before.ref);
  const alike = await findAlike(
    store,
    newRefs.map(({ after }) => after),
  );
  for (const [index, change] of newRefs.entries()) {
    const isTaken = alike[index]?.some(({ ref }) => ref === change.after.ref);
    if (isTaken) change.after = edited(change.after, { ref: change.before.ref });
  }
  await updateDeals(store, merged);
}

function withLaterEdit(read: StoredDeal, current: StoredDeal, wanted: StoredDeal): StoredDeal {
  const { endedAt, ...edit } = changesBetween(asRecord(read), asRecord(current));
  const merged = completeDeal({ ...asRecord(wanted), ...edit });
  // Where the two contradict each other, the edit stands with the values that it was judged beside.
  const { price, participants, pricePerParticipant, valid, startsAt, endsAt } = current;
  const values =
    merged instanceof Fault
      ? { ...edit, price, participants, pricePerParticipant, valid, startsAt, endsAt }
      : merged;
  // Running out of days is nobody's edit, and the import may have given it more.
  const isEndedOrRevived = endedAt !== undefined && !(endedAt && isSame(endedAt, endsAt));
  return edited(wanted, {
    ...values,
    headlineKey: matchKey(values.headline ?? wanted.headline),
    ...(isEndedOrRevived && { endedAt }),
  });
}

/** What a draft must not cause: its words correct typos, and a deal meets its alerts. */
async function announceNew(store: Store, table: 'businesses' | 'deals', ids: string[]) {
  const { rows } = await sql<{ id: string }>`
    with added as (select id, search from ${sql.table(table)} where ${isAmong('id', ids)}),
    learnt as (
      insert into stock_words
      select word from (select distinct unnest(tsvector_to_array(search)) word from added offset 0) words
      where is_correctable(word) order by word on conflict do nothing)
    select id from added`.execute(store.db);
  if (table === 'deals') await dealsPublished.raise(store, { dealIds: rows.map(({ id }) => id) });
}

const deleteDrafts = ({ db }: Store, table: 'businesses' | 'deals', ids: string[]) =>
  db.deleteFrom(table).where(isAmong('id', ids)).execute();
