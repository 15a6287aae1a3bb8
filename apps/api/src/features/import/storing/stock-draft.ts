import type { Store } from '../../../database/store';
import { dealScore } from '../../deals/deal-score';
import type { RowNote } from '../import-report';
import { completeDeal, doubtsAbout } from '../understanding/complete-deal';
import { matchKey } from '../understanding/match-key';
import { type DealRecord, type DealValues, Fault, type RowRecord } from '../understanding/records';
import { businessDirectory, type KnownBusiness } from './business-directory';
import { dealLedger, type StoredDeal } from './deal-ledger';
import { outcomeOf } from './outcome-of';
import type { StagedDeal } from './staging.repository';
import { storedStockRepository } from './stored-stock.repository';

export interface DraftListener {
  accept(record: RowRecord): void;
  reject(record: RowRecord, reason: string): void;
  warn(note: RowNote): void;
}

type Placed = { record: RowRecord; business: KnownBusiness };

const UNSEEN = { ageDays: 0, reviewCount: 0, ratingSum: 0, likeCount: 0, viewCount: 0 };

export const firstScore = (deal: DealValues) =>
  dealScore({ ...UNSEEN, ...deal, pricePerParticipants: deal.pricePerParticipant });

/** Matches records to the stored stock and to each other, and works out what each would become. */
export function stockDraft({ db, clock }: Store, isDemo: boolean, listener: DraftListener) {
  const stock = storedStockRepository(db, isDemo);
  const businesses = businessDirectory();
  const ledger = dealLedger();
  const now = clock();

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
    candidates: StoredDeal[],
  ) {
    const match = ledger.find(business.id, deal, candidates);
    if (match instanceof Fault) return match;
    // An export gives a deal that has no ref its id instead, which names it and is not stored.
    const said = deal.ref === match.id ? { ...deal, ref: undefined } : deal;
    const values = completeDeal(said, match.stored);
    if (values instanceof Fault) return values;

    const otherRow = ledger.claim(business.id, deal, match.id, row);
    if (otherRow)
      listener.warn({ row, reason: `it replaces row ${otherRow}, which is the same deal` });
    for (const reason of doubtsAbout(values, now, match.stored)) listener.warn({ row, reason });
    // A deal that was ended is on offer again once a sheet lists it, unless its last day is past.
    const endedAt = values.endsAt && values.endsAt < now ? (match.stored?.endedAt ?? null) : null;
    const fresh = { ...values, id: match.id, endedAt };
    return {
      ...fresh,
      businessId: business.id,
      latitude: business.position.latitude,
      longitude: business.position.longitude,
      headlineKey: matchKey(values.headline),
      score: firstScore(values),
      outcome: outcomeOf(match.stored, fresh),
    };
  }

  function accept({ record, business }: Placed) {
    for (const column of businesses.accept(business, record.business)) {
      const reason = `${column} differs from an earlier row of this business, whose value was kept`;
      listener.warn({ row: record.row, reason });
    }
    listener.accept(record);
  }

  return {
    /** Complete only when every record has been added. */
    businesses: businesses.results,

    /** Resolves to the batch's distinct deals. */
    async add(records: RowRecord[]): Promise<StagedDeal[]> {
      await businesses.load(
        records.map(({ business }) => business.name),
        stock.findBusinesses,
      );
      const placed = records.flatMap(place);
      const candidates = await stock.findDeals(placed.flatMap(wantedDeal));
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

function wantedDeal({ record: { row, deal }, business }: Placed) {
  if (!deal || !business.stored) return [];
  return {
    row,
    businessId: business.id,
    ref: deal.ref ?? null,
    headlineKey: matchKey(deal.headline),
  };
}
