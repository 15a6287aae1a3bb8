import type { Logger } from 'pino';

/**
 * Runs `work` on one batch at a time. What is added meanwhile makes up the next, each item once,
 * so a burst costs few queries and an older answer never overtakes a newer one.
 */
export function createBatcher<Item>(log: Logger, work: (items: Item[]) => Promise<void>) {
  const waiting = new Set<Item>();
  let last = Promise.resolve();

  async function runBatch() {
    const items = [...waiting];
    waiting.clear();
    await work(items).catch((error: unknown) => log.warn({ err: error }, 'A live update failed'));
  }

  return {
    add(items: Iterable<Item>) {
      const isQueued = waiting.size > 0;
      for (const item of items) waiting.add(item);
      if (!isQueued && waiting.size > 0) last = last.then(runBatch);
    },
    finished: () => last,
  };
}
