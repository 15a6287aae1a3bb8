import { isAmong, type Store } from '../../../platform/database/store';
import { SAME_WITHIN_METRES } from '../rules';
import { inBatches } from '../stored-rows';
import { nearbyIndex } from '../twins/nearby-index';
import { keysOfName, likenessOfNames } from '../twins/twin-names';
import { matchKey, quote } from '../values/typed-values';
import type { businessDirectory } from './business-directory';
import { type Neighbour, type Neighbours, plotsAround } from './neighbours';
import type { RowRecord } from './records';
import type { RowNotes } from './row-notes';

// A business under a new name is known by its deals' refs. But neighbours in one mall share a pin,
// and may both number their deals 1, 2, 3: so a ref alone never joins two names.

type Candidate = Neighbour & { deals: Map<string, { headlineKey: string; price: number }> };

/** The rows of one unknown name, and the stored business whose refs they have. */
interface Rename {
  first: RowRecord;
  former: Neighbour;
  isCertain: boolean;
}

const renameNote = ({ first: { business }, former, isCertain }: Rename) =>
  isCertain
    ? `${quote(former.name)} was renamed ${quote(business.name)}, because its place and its deals' refs are the same`
    : `${quote(business.name)} may be ${quote(former.name)} (${former.id}) renamed, but a shared ref does not prove it: both were kept, and the console can merge them`;

const COUNTER = /^(deal|offer|ref|item|promo|sku|no|id)?[\W_]*\d{1,4}$/i;

/** Such as `KK-2031` or `TAA1`, which a neighbour is unlikely to have chosen too. */
const isDistinctive = (ref: string) =>
  /\d/.test(ref) && (ref.length >= 5 || /\p{L}{2}/u.test(ref)) && !COUNTER.test(ref);

function keysOfDeal(ref: string, headlineKey: string, price: number) {
  if (isDistinctive(ref)) return [ref];
  return [`${ref}\n${headlineKey}`, ...(COUNTER.test(ref) ? [] : [`${ref}\t${price}`])];
}

function isSameBusiness(rows: RowRecord[], former: Candidate) {
  const phone = rows.find(({ business }) => business.whatsapp)?.business.whatsapp;
  if (phone && former.whatsapp && phone !== former.whatsapp) return false;
  const isVouchedFor =
    phone === former.whatsapp ||
    Boolean(likenessOfNames(rows[0]?.business.name ?? '', former.name));

  const byRef = new Map(rows.flatMap(({ deal }) => (deal?.ref ? [[deal.ref, deal]] : [])));
  const shared = [...byRef].flatMap(([ref, { headline, price }]) => {
    const stored = former.deals.get(ref);
    if (!stored) return [];
    return {
      ref,
      hasHeadline: matchKey(headline) === stored.headlineKey,
      hasPrice: price === stored.price,
    };
  });
  const kept = shared.filter(
    ({ ref, hasHeadline, hasPrice }) =>
      hasHeadline || (hasPrice && !COUNTER.test(ref) && (isVouchedFor || isDistinctive(ref))),
  );
  if (shared.some(({ ref }) => isDistinctive(ref))) {
    return isVouchedFor || kept.length >= shared.length / 2;
  }
  // Two neighbours may each have a "Lunch special", but hardly under one ref and at one price.
  const isProved = isVouchedFor || kept.length > 1 || kept.some(({ hasPrice }) => hasPrice);
  return isProved && kept.length > shared.length / 2;
}

/** Holds back the rows of unknown businesses that stand where a stored one has refs, until all rows are read. */
export function possibleRenames({ db }: Store, { withRefs }: Neighbours) {
  const held: RowRecord[] = [];
  const heldNames = new Set<string>();
  const groups: RowRecord[][] = [];
  const groupIndex = nearbyIndex<{ latitude: number; longitude: number; rows: RowRecord[] }>();
  const plots = new Set<string>();

  async function loadCandidates(isFree: (business: Neighbour) => boolean) {
    const index = nearbyIndex<Candidate>();
    const free = [...plots].flatMap((plot) => withRefs.get(plot) ?? []).filter(isFree);
    for await (const batch of inBatches(free, 50)) {
      const byId = new Map(
        batch.map((it): [string, Candidate] => [it.id, { ...it, deals: new Map() }]),
      );
      const deals = await db
        .selectFrom('deals')
        .select(['businessId', 'ref', 'headlineKey', 'price'])
        .where(isAmong('business_id', [...byId.keys()]))
        .execute();
      for (const { businessId, ref, ...deal } of deals) {
        const candidate = byId.get(businessId);
        if (!candidate || !ref) continue;
        candidate.deals.set(ref, deal);
        index.add(candidate, keysOfDeal(ref, deal.headlineKey, deal.price));
      }
    }
    return index;
  }

  return {
    held,

    /** Give it the rows whose business is unknown. True if it keeps this one. */
    holds(record: RowRecord) {
      const { name, position } = record.business;
      const keys = keysOfName(name);
      if (!position) return keys.some((key) => heldNames.has(key)) && held.push(record) > 0;
      const around = withRefs.size ? plotsAround(position).filter((it) => withRefs.has(it)) : [];
      if (!record.deal || !around.length) return false;
      for (const plot of around) plots.add(plot);
      for (const key of keys) heldNames.add(key);
      const [group] = groupIndex.near(position, SAME_WITHIN_METRES, keys);
      const rows = group?.rows ?? [];
      if (!group) groupIndex.add({ ...position, rows }, keys);
      if (rows.push(record) === 1) groups.push(rows);
      return held.push(record) > 0;
    },

    /** `isFree` says that no row names a stored business, which otherwise is still there under its own name. */
    async find(isFree: (business: Neighbour) => boolean): Promise<Rename[]> {
      const candidates = await loadCandidates(isFree);
      const found = groups.flatMap((rows) => {
        const [first] = rows;
        if (!first?.business.position) return [];
        const keys = rows.flatMap(({ deal }) =>
          deal?.ref ? keysOfDeal(deal.ref, matchKey(deal.headline), deal.price) : [],
        );
        const near = candidates.near(first.business.position, SAME_WITHIN_METRES, keys);
        const fitting = near.filter((candidate) => isSameBusiness(rows, candidate));
        const former = fitting[0] ?? near[0];
        return former ? { first, former, isCertain: fitting.length === 1 } : [];
      });
      const heirs = new Map<string, number>();
      for (const { former, isCertain } of found) {
        heirs.set(former.id, (heirs.get(former.id) ?? 0) + Number(isCertain));
      }
      return found.map((it) => ({
        ...it,
        isCertain: it.isCertain && heirs.get(it.former.id) === 1,
      }));
    },
  };
}

/** Once all other rows are placed, lets the held ones find the businesses that they rename. */
export async function settleRenames(
  renames: ReturnType<typeof possibleRenames>,
  businesses: ReturnType<typeof businessDirectory>,
  notes: RowNotes,
  loadNames: (names: string[]) => Promise<void>,
) {
  if (!renames.held.length) return;
  const inBadRows = new Set(notes.named.map(({ nameKey }) => nameKey));
  const found = await renames.find(
    ({ id, name }) => !businesses.isMet(id) && !keysOfName(name).some((key) => inBadRows.has(key)),
  );
  for await (const batch of inBatches(found)) {
    await loadNames(batch.map(({ former }) => former.name));
    for (const rename of batch) {
      const { first, former, isCertain } = rename;
      if (businesses.find(first.business)) continue;
      if (isCertain) businesses.rename(former.id, first.business.name);
      notes.warn({ row: first.row, reason: renameNote(rename) });
    }
  }
}
