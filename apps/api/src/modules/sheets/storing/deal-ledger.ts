import { matchKey } from '../understanding/match-key';
import { type DealRecord, type DealValues, Fault } from '../understanding/records';
import type { Edited } from './kept-edits';
import { newId } from './new-id';

export interface StoredDeal extends DealValues {
  id: string;
  endedAt: Date | null;
}

export type Candidate = StoredDeal & Edited;

/** The deal that had the row's ref or headline at the last import, and was given another since. */
function renamedDeal({ ref, headline }: DealRecord, unclaimed: Candidate[]) {
  const headlineKey = matchKey(headline);
  if (!ref) return unclaimed.find(({ beforeEdits }) => beforeEdits?.headline_key === headlineKey);
  // The business may have passed the ref on to the deal that this row describes.
  const heir = unclaimed.find(
    (deal) => deal.ref === ref && matchKey(deal.headline) === headlineKey,
  );
  return heir ?? unclaimed.find(({ beforeEdits }) => beforeEdits?.ref === ref);
}

const identityOf = (businessId: string, { ref, headline }: DealRecord) =>
  ref ? `${businessId} ref ${ref}` : `${businessId} headline ${matchKey(headline)}`;

/** Which deal each row of an import means, so that no deal is stored twice. */
export function dealLedger() {
  const idsByIdentity = new Map<string, string>();
  const rowsById = new Map<string, number>();

  return {
    /** `candidates` are the business's stored deals that have, or had, the row's ref or headline. */
    find(businessId: string, record: DealRecord, candidates: Candidate[]) {
      const metId = idsByIdentity.get(identityOf(businessId, record));
      if (metId) return { id: metId, stored: candidates.find(({ id }) => id === metId) };

      const unclaimed = candidates.filter(({ id }) => !rowsById.has(id));
      // A row with a new ref may name a deal that had none, but never takes over another ref.
      const stored =
        renamedDeal(record, unclaimed) ??
        candidates.find(({ ref }) => ref !== null && ref === record.ref) ??
        candidates.find(({ id }) => id === record.ref) ??
        unclaimed.find(({ ref }) => ref === null) ??
        (record.ref || unclaimed.length > 1 ? undefined : unclaimed[0]);
      if (!stored && !record.ref && unclaimed.length) {
        return new Fault(`${unclaimed.length} deals have this headline, so the row needs a ref`);
      }
      return { id: stored?.id ?? newId(), stored };
    },

    /** Returns the number of another row that is the same deal, if there was one. */
    claim(businessId: string, record: DealRecord, id: string, row: number): number | undefined {
      const otherRow = rowsById.get(id);
      idsByIdentity.set(identityOf(businessId, record), id);
      rowsById.set(id, row);
      return otherRow;
    },
  };
}
