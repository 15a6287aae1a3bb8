import { setImmediate } from 'node:timers/promises';
import type { Store } from '../../../platform/database/store';
import { noCounts } from '../import-report';
import type { RowRecord } from '../understanding/records';
import { inBatches } from './in-batches';
import { stagingRepository } from './staging.repository';
import { type DraftListener, stockDraft } from './stock-draft';

export type StagedStock = Awaited<ReturnType<typeof stageStock>>;

/** Fills the staging tables in batches. The stock itself is only read. */
export async function stageStock(
  store: Store,
  records: AsyncIterable<RowRecord>,
  { signal, ...rules }: { isDemo?: boolean; overwrite?: boolean; signal?: AbortSignal },
  listener: DraftListener,
) {
  const staging = stagingRepository(store.db);
  const draft = stockDraft(store, rules, listener);
  const batchCounts = { businesses: 0, deals: 0 };
  const businesses = noCounts();

  for await (const batch of inBatches(positionedFirst(records))) {
    signal?.throwIfAborted();
    const deals = await draft.add(batch);
    if (deals.length) await staging.addDeals(batchCounts.deals++, deals);
  }
  for await (const batch of inBatches(draft.businesses())) {
    await setImmediate(undefined, { signal });
    for (const { row, outcome, notes } of batch) {
      businesses[outcome]++;
      for (const reason of notes) listener.warn({ row, reason });
    }
    const changed = batch.flatMap(({ values, isWritten }) => (isWritten ? values : []));
    if (changed.length) await staging.addBusinesses(batchCounts.businesses++, changed);
  }
  const failedPictures = [...draft.failedPictures];
  return { batchCounts, businesses, deals: await staging.countDeals(), failedPictures };
}

/** A row that only names its business waits, because any later row may say where that is. */
async function* positionedFirst(records: AsyncIterable<RowRecord>) {
  const waiting: RowRecord[] = [];
  for await (const record of records) {
    if (record.business.position) yield record;
    else waiting.push(record);
  }
  yield* waiting;
}
