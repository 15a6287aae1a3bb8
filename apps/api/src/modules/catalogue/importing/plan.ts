import { setImmediate } from 'node:timers/promises';
import type { Store } from '../../../platform/database/store';
import {
  changesBetween,
  type Edited,
  isSame,
  keepDealEdits,
  orNull,
  TO_OVERWRITE,
} from '../kept-edits';
import { knownCopies } from '../pictures/outside-pictures';
import { completeDeal, type DealRecord, doubtsAbout } from '../rules';
import {
  findAlike,
  findNamesakes,
  inBatches,
  newId,
  pickAlike,
  type StoredDeal,
} from '../stored-rows';
import { Fault, matchKey, quote } from '../values/typed-values';
import { businessDirectory } from './business-directory';
import type { KnownBusiness } from './known-business';
import { stageLeftOut } from './left-out-deals';
import { lostMinus } from './lost-minus';
import { neighbours } from './neighbours';
import type { Counts, ImportOptions, RowRecord } from './records';
import { possibleRenames, settleRenames } from './renames';
import type { RowNotes } from './row-notes';
import { type RunningImport, stagedChanges } from './staged-changes';

type Placed = { record: RowRecord; business: KnownBusiness };
type Outcome = keyof Counts;

const KEPT_ENDED = `the deal was kept ended, because it was ended since it was first listed: ${TO_OVERWRITE}`;

export const noCounts = (): Counts => ({ created: 0, updated: 0, unchanged: 0 });

const outcomeOf = <Values extends object>(before: Values | undefined, after: Values): Outcome =>
  !before ? 'created' : Object.keys(changesBetween(before, after)).length ? 'updated' : 'unchanged';

/** True also of an unchanged record whose memory of edits has changed. */
const needsWriting = (outcome: Outcome, before: Edited | undefined, after: Edited) =>
  outcome !== 'unchanged' || !isSame(before?.beforeEdits, after.beforeEdits);

const identityOf = (businessId: string, { ref, headline }: DealRecord) =>
  ref ? `${businessId} ref ${ref}` : `${businessId} headline ${matchKey(headline)}`;

/** The deal that had the row's ref or headline at the last import, and was given another since. */
function renamedDeal({ ref, headline }: DealRecord, unclaimed: StoredDeal[]) {
  const headlineKey = matchKey(headline);
  if (!ref) return unclaimed.find(({ beforeEdits }) => beforeEdits?.headline_key === headlineKey);
  // The business may have passed the ref on to the deal that this row describes.
  const heir = unclaimed.find((deal) => deal.ref === ref && deal.headlineKey === headlineKey);
  return heir ?? unclaimed.find(({ beforeEdits }) => beforeEdits?.ref === ref);
}

/** Matches records to the stock and to each other, and stages what must change. The stock is only read. */
export function importPlan(
  store: Store,
  running: RunningImport,
  notes: RowNotes,
  { overwrite = false, sync, signal, onRecord }: ImportOptions,
) {
  const now = store.clock();
  const businesses = businessDirectory(overwrite);
  const copies = knownCopies(store, notes.warn);
  const staged = stagedChanges(store);
  const idsByIdentity = new Map<string, string>();
  const metDeals = new Map<string, { row: number; outcome: Outcome }>();
  const storedWithDeals = new Set<KnownBusiness>();
  const around = neighbours(store, running.isDemo);
  const renames = possibleRenames(store, around);
  const respelled = new Set<string>();

  const loadNames = (names: string[]) =>
    businesses.load(names, (nameKeys) => findNamesakes(store, nameKeys, running.isDemo));

  function place(record: RowRecord): Placed | [] {
    const found = businesses.find(record.business);
    // A new business has no stored deals, so its row is judged now, before it can make one.
    const verdict = found ?? (record.deal && completeDeal(record.deal));
    if (verdict instanceof Fault) notes.rejectRecord(record, verdict);
    if (verdict instanceof Fault || found instanceof Fault) return [];
    const business = businesses.claim(record.business, found);
    const reason = found
      ? undefined
      : (around.add(record.business, business.position, record.row) ??
        lostMinus(business.position));
    if (reason) notes.warn({ row: record.row, reason });
    return { record, business };
  }

  /** Once for each other spelling of a business's name. */
  function noteSpelling({
    record: {
      row,
      business: { name },
    },
    business,
  }: Placed) {
    const { id, nameKey, stored, said, isRenamed } = business;
    const key = matchKey(name);
    if (key === nameKey || key === stored?.beforeEdits?.name_key || respelled.has(id + key)) return;
    respelled.add(id + key);
    const known = (isRenamed ? undefined : stored?.name) ?? said?.name ?? name;
    notes.warn({ row, reason: `${quote(name)} was taken for ${quote(known)}, as one business` });
  }

  /** Returns why the row is rejected, if it is. */
  function planDeal({ record: { row }, business }: Placed, deal: DealRecord, alike: StoredDeal[]) {
    const identity = identityOf(business.id, deal);
    const metId = idsByIdentity.get(identity);
    const unclaimed = alike.filter(({ id }) => !metDeals.has(id));
    const before = metId
      ? alike.find(({ id }) => id === metId)
      : (renamedDeal(deal, unclaimed) ?? pickAlike(deal.ref, alike, unclaimed));
    if (before instanceof Fault) return before;
    if (business.stored?.removedAt && !overwrite) {
      if (!before) return undefined;
      idsByIdentity.set(identity, before.id);
      return void metDeals.set(before.id, { row, outcome: 'unchanged' });
    }
    const id = metId ?? before?.id ?? newId();
    // An export gives a deal that has no ref its id instead, which names it and is not stored.
    const said = deal.ref === id ? { ...deal, ref: undefined } : deal;
    if (before) copies.swapInEdits(before);
    const edits = before?.beforeEdits ? keepDealEdits(said, before, overwrite) : undefined;
    const reasons = edits?.notes ?? [];
    const values = completeDeal(edits?.record ?? said, before);
    if (values instanceof Fault) return new Fault([values.reason, ...reasons].join('; '));

    const earlier = metDeals.get(id);
    if (earlier) reasons.push(`it replaces row ${earlier.row}, which is the same deal`);
    const staysEnded = !overwrite && before?.endedAt && before.beforeEdits?.ended_at !== undefined;
    const isPast = values.endsAt && values.endsAt < now;
    if (staysEnded && !isPast) reasons.push(KEPT_ENDED);
    reasons.push(...doubtsAbout(values, now, before).map(({ reason }) => reason));
    for (const reason of reasons) notes.warn({ row, reason });

    const after: StoredDeal = {
      ...values,
      id,
      businessId: business.id,
      headlineKey: matchKey(values.headline),
      // One that ran out of days, or that a sync ended, is on offer again unless its last day is past.
      endedAt: staysEnded || isPast ? (before?.endedAt ?? null) : null,
      beforeEdits: orNull({ ...edits?.beforeEdits, ...(staysEnded && { ended_at: null }) }),
    };
    const outcome = outcomeOf(before, after);
    idsByIdentity.set(identity, id);
    metDeals.set(id, { row, outcome });
    if (business.stored) storedWithDeals.add(business);
    if (earlier || needsWriting(outcome, before, after)) {
      staged.put(before ? 'deal' : 'new-deal', { id, before, after });
    }
    return undefined;
  }

  async function planRows(placed: Placed[]) {
    const wanted = placed.flatMap(({ record, business }) =>
      record.deal && business.stored ? { ...record.deal, businessId: business.id, record } : [],
    );
    const found = await findAlike(store, wanted, { orHadThem: true });
    const alike = new Map(wanted.map(({ record }, index) => [record, found[index]]));
    for (const { record, business } of placed) {
      const fault =
        record.deal && planDeal({ record, business }, record.deal, alike.get(record) ?? []);
      if (fault) {
        notes.rejectRecord(record, fault);
        continue;
      }
      if (business.stored) copies.swapInEdits(business.stored);
      for (const title of businesses.accept(business, record.business, record.row)) {
        const reason = `${title} differs from an earlier row of this business, whose value was kept`;
        notes.warn({ row: record.row, reason });
      }
      noteSpelling({ record, business });
      onRecord?.(record);
    }
    await staged.save();
  }

  return {
    async add(records: RowRecord[]) {
      await copies.swapIn(records);
      await loadNames(records.map(({ business }) => business.name));
      const isUnknown = ({ business }: RowRecord) =>
        !business.position || !businesses.find(business);
      const unknown = new Set(records.filter(isUnknown));
      await around.load([...unknown].flatMap(({ business }) => business.position ?? []));
      await planRows(
        records.flatMap((it) => (unknown.has(it) && renames.holds(it) ? [] : place(it))),
      );
    },

    /** Call it when every record has been added: any of them may give a business a detail. */
    async complete() {
      await settleRenames(renames, businesses, notes, loadNames);
      for await (const batch of inBatches(renames.held)) {
        await setImmediate(undefined, { signal });
        await planRows(batch.flatMap(place));
      }
      const counts = { businesses: noCounts(), deals: noCounts() };
      for await (const batch of inBatches(businesses.results())) {
        await setImmediate(undefined, { signal });
        for (const { row, before, after, reasons } of batch) {
          const outcome = outcomeOf(before, after);
          counts.businesses[outcome]++;
          for (const reason of reasons) notes.warn({ row, reason });
          if (!needsWriting(outcome, before, after)) continue;
          staged.put(before ? 'business' : 'new-business', { id: after.id, before, after });
        }
        await staged.save();
      }
      for (const { outcome } of metDeals.values()) counts.deals[outcome]++;
      const deals = {
        ...counts.deals,
        ...(sync && {
          ended: await stageLeftOut(store, running, {
            businesses: storedWithDeals,
            metDeals,
            notes,
            staged,
            signal,
          }),
        }),
      };
      return { ...counts, deals, failedPictures: [...copies.failed] };
    },
  };
}
