import { sql } from 'kysely';
import { isAmong, type Store } from '../../../platform/database/store';
import type { BeforeEdits } from '../kept-edits';
import { inBatches } from '../stored-rows';
import { keysOfName } from '../twins/twin-names';
import { type KnownBusiness, nameKeysOf } from './known-business';
import type { RowNotes } from './row-notes';
import { isPostedDuring, type RunningImport, type stagedChanges } from './staged-changes';

const BUSINESSES_PER_SYNC_QUERY = 100;

interface Progress {
  /** The stored ones of which some row gave a deal. */
  businesses: Set<KnownBusiness>;
  metDeals: ReadonlyMap<string, unknown>;
  notes: RowNotes;
  staged: ReturnType<typeof stagedChanges>;
  signal?: AbortSignal;
}

const namesOf = ({ stored, said }: KnownBusiness) => [
  ...(stored ? nameKeysOf(stored) : []),
  ...(said ? keysOfName(said.name) : []),
];

/** The unended deals that the rows' businesses had when the import began, and that no row names. */
export async function stageLeftOut(
  store: Store,
  running: RunningImport,
  { businesses, metDeals, notes, staged, signal }: Progress,
) {
  const named = new Set(
    notes.named.flatMap(({ nameKey, headlineKey, ref }) => [
      `${nameKey} deal ${headlineKey}`,
      `${nameKey} ref ${ref}`,
    ]),
  );
  let count = 0;
  for await (const batch of inBatches(businesses, BUSINESSES_PER_SYNC_QUERY)) {
    signal?.throwIfAborted();
    const nameKeys = new Map(batch.map((business) => [business.id, namesOf(business)]));
    const deals = await store.db
      .selectFrom('deals')
      .select(['id', 'businessId', 'ref', 'headlineKey'])
      .select(sql<BeforeEdits | null>`before_edits`.as('beforeEdits'))
      .where(isAmong('business_id', [...nameKeys.keys()]))
      .where('endedAt', 'is', null)
      .where(({ not }) => not(isPostedDuring(running)))
      .execute();
    for (const { id, businessId, ref, headlineKey, beforeEdits: was } of deals) {
      const names = [
        ...[headlineKey, was?.headline_key].flatMap((key) => (key ? `deal ${key}` : [])),
        ...[id, ref, was?.ref].flatMap((key) => (key ? `ref ${key}` : [])),
      ];
      const isNamed = nameKeys
        .get(businessId)
        ?.some((key) => names.some((name) => named.has(`${key} ${name}`)));
      if (metDeals.has(id) || isNamed) continue;
      staged.put('ending', { id });
      count++;
    }
    await staged.save();
  }
  return count;
}
