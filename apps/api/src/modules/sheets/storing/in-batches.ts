/** Small enough that one statement holds the embedded database for a fraction of a second. */
export const BATCH_SIZE = 1000;

export async function* inBatches<Item>(items: Iterable<Item> | AsyncIterable<Item>) {
  let batch: Item[] = [];
  for await (const item of items) {
    if (batch.push(item) < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length) yield batch;
}
