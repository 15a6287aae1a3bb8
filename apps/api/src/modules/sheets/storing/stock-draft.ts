import type { Store } from '../../../platform/database/store';
import { dealScore } from '../../catalogue';
import type { RowNote } from '../import-report';
import { completeDeal, doubtsAbout } from '../understanding/complete-deal';
import { matchKey } from '../understanding/match-key';
import { type DealRecord, type DealValues, Fault, type RowRecord } from '../understanding/records';
import { businessDirectory, type KnownBusiness } from './business-directory';
import { type Candidate, dealLedger } from './deal-ledger';
import { keepDealEdits, orNull, TO_OVERWRITE } from './kept-edits';
import { knownCopies } from './known-copies';
import { isSame, outcomeOf } from './outcome-of';
import type { StagedDeal } from './staging.repository';
import { storedStockRepository } from './stored-stock.repository';

export interface DraftListener {
  accept(record: RowRecord): void;
  reject(record: RowRecord, reason: string): void;
  warn(note: RowNote): void;
}

type Placed = { record: RowRecord; business: KnownBusiness };

const KEPT_ENDED = `the deal was kept ended, because it was ended since it was first listed: ${TO_OVERWRITE}`;
const UNSEEN = { ageDays: 0, reviewCount: 0, ratingSum: 0, likeCount: 0, viewCount: 0 };

export const firstScore = (deal: DealValues) =>
  dealScore({ ...UNSEEN, ...deal, pricePerParticipants: deal.pricePerParticipant });

/** Matches records to the stored stock and to each other, and works out what each would become. */
export function stockDraft(
  store: Store,
  { isDemo = false, overwrite = false },
  listener: DraftListener,
) {
  const stock = storedStockRepository(store.db, isDemo);
  const businesses = businessDirectory(overwrite);
  const ledger = dealLedger();
  const copies = knownCopies(store, (row, reason) => listener.warn({ row, reason }));
  const now = store.clock();

  function place(record: RowRecord): Placed | [] {
    const found = businesses.find(record.business);
    // A new business has no stored deals, so its row is judged now, before it can make one.
    const verdict = found ?? (record.deal && completeDeal(record.deal));
    if (verdict instanceof Fault) listener.reject(record, verdict.reason);
    if (verdict instanceof Fault || found instanceof Fault) return [];
    return { record, business: businesses.claim(record.business, found) };
  }

  function draftDeal(
    { record: { row }, business }: Placed,
    deal: DealRecord,
    candidates: Candidate[],
  ) {
    const match = ledger.find(business.id, deal, candidates);
    if (match instanceof Fault) return match;
    const { id, stored } = match;
    if (business.stored?.removedAt && !overwrite) {
      return (
        stored && { ...staged(business, stored), outcome: 'unchanged' as const, isWritten: false }
      );
    }
    // An export gives a deal that has no ref its id instead, which names it and is not stored.
    const said = deal.ref === id ? { ...deal, ref: undefined } : deal;
    if (stored) copies.swapInEdits(stored);
    const edits = stored?.beforeEdits ? keepDealEdits(said, stored, overwrite) : undefined;
    const notes = edits?.notes ?? [];
    const values = completeDeal(edits?.record ?? said, stored);
    if (values instanceof Fault) return new Fault([values.reason, ...notes].join('; '));

    const otherRow = ledger.claim(business.id, deal, id, row);
    if (otherRow) notes.push(`it replaces row ${otherRow}, which is the same deal`);
    const staysEnded = !overwrite && stored?.endedAt && stored.beforeEdits?.ended_at !== undefined;
    const isPast = values.endsAt && values.endsAt < now;
    if (staysEnded && !isPast) notes.push(KEPT_ENDED);
    for (const reason of [...notes, ...doubtsAbout(values, now, stored)])
      listener.warn({ row, reason });

    // One that ran out of days, or that a sync ended, is on offer again unless its last day is past.
    const fresh = {
      ...values,
      id,
      endedAt: staysEnded || isPast ? (stored?.endedAt ?? null) : null,
    };
    const beforeEdits = orNull({ ...edits?.beforeEdits, ...(staysEnded && { ended_at: null }) });
    const outcome = outcomeOf(stored, fresh);
    const isWritten = outcome !== 'unchanged' || !isSame(beforeEdits, stored?.beforeEdits);
    return { ...staged(business, { ...fresh, beforeEdits }), outcome, isWritten };
  }

  function accept({ record, business }: Placed) {
    if (business.stored) copies.swapInEdits(business.stored);
    for (const column of businesses.accept(business, record.business, record.row)) {
      const reason = `${column} differs from an earlier row of this business, whose value was kept`;
      listener.warn({ row: record.row, reason });
    }
    listener.accept(record);
  }

  return {
    /** Complete only when every record has been added. */
    businesses: businesses.results,
    failedPictures: copies.failed,

    /** Resolves to the batch's distinct deals. */
    async add(records: RowRecord[]): Promise<StagedDeal[]> {
      await copies.swapIn(records);
      await businesses.load(
        records.map(({ business }) => business.name),
        stock.findBusinesses,
      );
      const placed = records.flatMap(place);
      const candidates = await stock.findDeals(placed.flatMap(wantedDeal), { orHadThem: true });
      const deals = new Map<string, StagedDeal>();
      for (const entry of placed) {
        const { record } = entry;
        const deal = record.deal && draftDeal(entry, record.deal, candidates.get(record.row) ?? []);
        if (deal instanceof Fault) {
          listener.reject(record, deal.reason);
          continue;
        }
        if (deal) deals.set(deal.id, deal);
        accept(entry);
      }
      return [...deals.values()];
    },
  };
}

const staged = ({ id, position }: KnownBusiness, deal: Candidate) => ({
  ...deal,
  businessId: id,
  latitude: position.latitude,
  longitude: position.longitude,
  headlineKey: matchKey(deal.headline),
  score: firstScore(deal),
});

function wantedDeal({ record: { row, deal }, business }: Placed) {
  if (!deal || !business.stored) return [];
  return {
    row,
    businessId: business.id,
    ref: deal.ref ?? null,
    headlineKey: matchKey(deal.headline),
  };
}
