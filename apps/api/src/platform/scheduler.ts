import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Store } from './database/store';

const POLL_MS = 30_000;

export interface ScheduledJob {
  name: string;
  everyMs: number;
  /** It may wait long for another server, so no other job waits for it. */
  runsApart?: boolean;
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
  const lanes = [
    jobs.filter((job) => !job.runsApart),
    ...jobs.flatMap((job) => (job.runsApart ? [[job]] : [])),
  ];
  let loops: Promise<void>[] = [];

  async function runDue(lane: ScheduledJob[]) {
    for (const job of lane) {
      try {
        if (!signal.aborted && (await claim(store, job))) await job.run(signal);
      } catch (error) {
        if (!signal.aborted) log.error({ err: error }, `The job ${job.name} failed`);
      }
    }
  }

  async function keepRunning(lane: ScheduledJob[]) {
    while (!signal.aborted) {
      await runDue(lane);
      await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  return {
    runDueJobs: () => runDue(jobs),
    start: () => void (loops = lanes.map(keepRunning)),
    async stop() {
      stopping.abort();
      await Promise.all(loops);
    },
  };
}
