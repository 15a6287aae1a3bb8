import { sql } from 'kysely';
import { sessionsRepository } from '../features/auth/sessions.repository';
import { dealsRepository } from '../features/deals/deals.repository';
import { refreshScores } from '../features/deals/refresh-scores';
import type { Services } from '../services';
import type { ScheduledJob } from './scheduler';

const HOUR_MS = 3_600_000;

export function scheduledJobs({ store, settings }: Pick<Services, 'store' | 'settings'>) {
  const jobs: ScheduledJob[] = [
    { name: 'end-past-deals', everyMs: HOUR_MS, run: dealsRepository(store).endPastDeals },
    { name: 'refresh-scores', everyMs: 6 * HOUR_MS, run: (signal) => refreshScores(store, signal) },
    { name: 'remove-expired', everyMs: HOUR_MS, run: sessionsRepository(store).removeExpired },
  ];
  if (!settings.databaseUrl) {
    // The embedded database has no autovacuum.
    jobs.push({
      name: 'vacuum',
      everyMs: HOUR_MS,
      run: () => sql`vacuum analyze`.execute(store.db),
    });
  }
  return jobs;
}
