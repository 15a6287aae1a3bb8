import { inTransaction, type Store } from '../../../platform/database/store';
import { settleDeals } from '../../redemption';
import { inBatches } from './in-batches';
import type { StagedStock } from './stage-stock';
import { stagingRepository } from './staging.repository';

const ANALYZE_FROM_ROWS = 100;

export interface PublishOptions {
  isDemo?: boolean;
  signal?: AbortSignal;
  /** From 0 to 1. */
  onPublishing?(share: number): void;
}

/** Moves what is staged into the stock in one transaction: all of it goes in, or none. */
export async function publishStock(
  store: Store,
  { batchCounts, businesses, deals }: StagedStock,
  idsToEnd: string[],
  { isDemo = false, signal, onPublishing }: PublishOptions,
) {
  let doneCount = 0;
  const advance = () => {
    signal?.throwIfAborted();
    onPublishing?.(++doneCount / (batchCounts.businesses + batchCounts.deals));
  };

  await inTransaction(store, async (inner) => {
    const staging = stagingRepository(inner.db);
    for (let batch = 0; batch < batchCounts.businesses; batch++) {
      await staging.publishBusinesses(batch, isDemo).then(advance);
    }
    for (let batch = 0; batch < batchCounts.deals; batch++) {
      await staging.publishDeals(batch, isDemo).then(advance);
    }
    for await (const ids of inBatches(idsToEnd)) await staging.endDeals(ids, store.clock());
    await settleDeals(inner, { signal });
    if (businesses.created + deals.created >= ANALYZE_FROM_ROWS) await staging.analyzeStock();
    signal?.throwIfAborted();
  });
}
