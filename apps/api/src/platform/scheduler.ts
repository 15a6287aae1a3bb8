import { sql } from 'kysely';
import type { Store } from './database/store';
import type { Job } from './doors';
import { createBatcher } from './realtime/batcher';
import type { Services } from './services';

const POLL_MS = 30_000;
const CHANNEL = 'jobs';

/** For a job that runs at every poll. */
export const OFTEN_MS = 10_000;

/** Has every server run the job now, or as this transaction commits. It must claim its own rows. */
export async function wake({ db }: Store, jobName: string) {
  await sql`select pg_notify(${CHANNEL}, ${jobName})`.execute(db);
}

/** Moves a job's row on if it is due. Of any number of servers, exactly one gets `true`. */
async function claim({ db, clock }: Store, { name, everyMs }: Job): Promise<boolean> {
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

/** Each job has lanes of its own, so a slow one delays no other. A lane has one run at a time. */
export function createScheduler(
  { store, log, listen }: Pick<Services, 'store' | 'log' | 'listen'>,
  jobs: Job[],
) {
  const stopping = new AbortController();
  const { signal } = stopping;
  const lanes = jobs
    .flatMap((job) => Array<Job>(job.lanes ?? 1).fill(job))
    .map((job) => ({
      name: job.name,
      ...createBatcher<'polled' | 'woken'>(log, async (causes) => {
        try {
          if (signal.aborted) return;
          const isDue = causes.includes('polled') && (await claim(store, job));
          if (isDue || causes.includes('woken')) await job.run(signal);
        } catch (error) {
          if (!signal.aborted) log.error({ err: error }, `The job ${job.name} failed`);
        }
      }),
    }));
  const poll = () => lanes.forEach((lane) => lane.add(['polled']));
  let polling: NodeJS.Timeout | undefined;
  let stopHearing: (() => Promise<void>) | undefined;

  return {
    /** From now on, `wake` reaches this server. What is sent while it cannot hear waits for a poll. */
    async hearWakeUps() {
      const onMessage = (name: string) =>
        lanes.filter((lane) => lane.name === name).forEach((lane) => lane.add(['woken']));
      stopHearing = await listen(CHANNEL, { onMessage, onResumed: () => polling && poll() });
    },

    startPolling() {
      poll();
      polling = setInterval(poll, POLL_MS);
    },

    /** One after another, and resolves when all have ended. */
    async runDueJobs() {
      for (const lane of lanes) {
        lane.add(['polled']);
        await lane.finished();
      }
    },

    /** Due or not, and after any run that is under way. */
    async runJob(name: string) {
      const own = lanes.filter((lane) => lane.name === name);
      for (const lane of own) lane.add(['woken']);
      await Promise.all(own.map((lane) => lane.finished()));
    },

    async stop() {
      stopping.abort();
      clearInterval(polling);
      await stopHearing?.();
      await Promise.all(lanes.map((lane) => lane.finished()));
    },
  };
}
