import { sql } from 'kysely';
import { sessionsRepository } from '../features/auth/sessions.repository';
import { dealsRepository } from '../features/deals/deals.repository';
import { refreshScores } from '../features/deals/refresh-scores';
import { remindOfEndingDeals } from '../features/notifications/remind-of-ending-deals';
import { profilePhotos } from '../features/profile/profile-photos';
import type { Services } from '../services';
import type { ScheduledJob } from './scheduler';

const HOUR_MS = 3_600_000;

export function scheduledJobs({
  store,
  files,
  settings,
}: Pick<Services, 'store' | 'files' | 'settings'>) {
  const jobs: ScheduledJob[] = [
    { name: 'end-past-deals', everyMs: HOUR_MS, run: dealsRepository(store).endPastDeals },
    { name: 'refresh-scores', everyMs: 6 * HOUR_MS, run: (signal) => refreshScores(store, signal) },
    { name: 'remind-of-endings', everyMs: HOUR_MS / 4, run: () => remindOfEndingDeals(store) },
    { name: 'remove-expired', everyMs: HOUR_MS, run: sessionsRepository(store).removeExpired },
    {
      name: 'remove-unsaved-photos',
      everyMs: HOUR_MS,
      run: profilePhotos({ store, files }).removeStale,
    },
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
