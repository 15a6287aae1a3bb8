import { sql } from 'kysely';
import { sessionsRepository } from '../modules/accounts/auth/sessions.repository';
import { profilePhotos } from '../modules/accounts/profile/profile-photos';
import { copyOutsidePictures } from '../modules/catalogue/pictures/copy-outside-pictures';
import { removeLooseFiles } from '../modules/catalogue/pictures/remove-loose-files';
import { dealsRepository } from '../modules/discovery/deals/deals.repository';
import { refreshScores } from '../modules/discovery/deals/refresh-scores';
import { clearDemoTraces } from '../modules/moderation/clear-demo-traces';
import { reportsRepository } from '../modules/moderation/reports.repository';
import { notificationsRepository } from '../modules/notifications/notifications.repository';
import { keepDemoGroups } from '../modules/operations/demo/demo-groups';
import { removeUnusedPictures } from '../modules/partner/remove-unused-pictures';
import { settleDeals } from '../modules/redemption/groups/deal-turn';
import { matchNewDeals } from '../modules/social/alerts/match-new-deals';
import { remindOfEndingDeals } from '../modules/social/likes/remind-of-ending-deals';
import type { Job } from '../platform/doors';
import { sendQueuedMail } from '../platform/mail/mail-queue';
import { OFTEN_MS } from '../platform/scheduler';
import type { Services } from '../platform/services';

const HOUR_MS = 3_600_000;

export function scheduledJobs(
  services: Pick<Services, 'store' | 'files' | 'settings' | 'mailer' | 'log' | 'fetchPicture'>,
) {
  const { store, files, settings } = services;
  const jobs: Job[] = [
    { name: 'settle-groups', everyMs: OFTEN_MS, run: (signal) => settleDeals(store, { signal }) },
    {
      name: 'send-mail',
      everyMs: OFTEN_MS,
      run: (signal) => sendQueuedMail(services, signal),
    },
    { name: 'match-new-deals', everyMs: OFTEN_MS, run: () => matchNewDeals(services) },
    { name: 'end-past-deals', everyMs: HOUR_MS, run: dealsRepository(store).endPastDeals },
    { name: 'refresh-scores', everyMs: 6 * HOUR_MS, run: (signal) => refreshScores(store, signal) },
    { name: 'remind-of-endings', everyMs: HOUR_MS / 4, run: () => remindOfEndingDeals(store) },
    { name: 'clear-demo-traces', everyMs: HOUR_MS, run: () => clearDemoTraces(store) },
    { name: 'remove-old-reports', everyMs: HOUR_MS, run: reportsRepository(store).removeOutdated },
    { name: 'remove-expired', everyMs: HOUR_MS, run: sessionsRepository(store).removeExpired },
    {
      name: 'remove-old-notifications',
      everyMs: 24 * HOUR_MS,
      run: notificationsRepository(store).removeOld,
    },
    { name: 'remove-unused-pictures', everyMs: HOUR_MS, run: () => removeUnusedPictures(services) },
    {
      name: 'remove-unsaved-photos',
      everyMs: HOUR_MS,
      run: profilePhotos({ store, files }).removeStale,
    },
    {
      name: 'copy-outside-pictures',
      everyMs: OFTEN_MS,
      run: (signal) => copyOutsidePictures(services, signal),
    },
    {
      name: 'remove-loose-files',
      everyMs: 24 * HOUR_MS,
      run: (signal) => removeLooseFiles(services, signal),
    },
  ];
  if (settings.demo && settings.features.includes('groups')) {
    jobs.push({
      name: 'keep-demo-groups',
      everyMs: OFTEN_MS,
      run: () => keepDemoGroups(store, settings.publicUrl),
    });
  }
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
