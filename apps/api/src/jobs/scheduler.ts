import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from '../database/store';

const POLL_MS = 30_000;

export interface ScheduledJob {
  name: string;
  everyMs: number;
  /** A long job watches `signal`, which fires when the server stops. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** Moves a job's row on if it is due. Of any number of servers, exactly one gets `true`. */
async function claim({ db, clock }: Store, { name, everyMs }: ScheduledJob): Promise<boolean> {
  const dueAt = new Date(+clock() + everyMs);
  const claimed = await db
    .insertInto('scheduledJobs')
    .values({ name, dueAt })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet({ dueAt }).where('scheduledJobs.dueAt', '<=', clock()),
    )
    .returning('name')
    .executeTakeFirst();
  return claimed !== undefined;
}

export function createScheduler(store: Store, log: Logger, jobs: ScheduledJob[]) {
  const stopping = new AbortController();
  const { signal } = stopping;
  let loop = Promise.resolve();

  async function runDueJobs() {
    for (const job of jobs) {
      try {
        if (!signal.aborted && (await claim(store, job))) await job.run(signal);
      } catch (error) {
        if (!signal.aborted) log.error({ err: error }, `The job ${job.name} failed`);
      }
    }
  }

  async function keepRunning() {
    while (!signal.aborted) {
      await runDueJobs();
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  return {
    runDueJobs,
    start: () => void (loop = keepRunning()),
    async stop() {
      stopping.abort();
      await loop;
    },
  };
}
