import { sql } from 'kysely';
import { removeStalePhotos, sessionsRepository } from '../modules/accounts';
import {
  concludeAbandonedImport,
  copyOutsidePictures,
  endPastDeals,
  endPausesOfPastDays,
  removeLooseFiles,
  removeUnusedUploads,
} from '../modules/catalogue';
import { removeOldMessages } from '../modules/conversations';
import {
  findUnreadNotifications,
  recountMap,
  refreshScores,
  removeOldSearches,
} from '../modules/discovery';
import { removeOldRequests } from '../modules/friends';
import { removeOutdatedReports } from '../modules/moderation';
import {
  pushJob,
  removeLapsedSubscriptions,
  removeOldNotifications,
} from '../modules/notifications';
import {
  clearDemoTraces,
  endAbandonedTestRuns,
  keepDemoFriends,
  keepDemoGroups,
  mailOperator,
  removeDecidedApplications,
  removeOldAuditEntries,
  removeOldSheets,
  runSheetUploads,
  SHEETS_JOB,
} from '../modules/operations';
import { mailWeeklyFigures, removeLapsedStaff } from '../modules/partner';
import { followPlans, settleDeals } from '../modules/redemption';
import {
  MATCHING_JOB,
  matchNewDeals,
  remindOfEndingDeals,
  tellOfUpdates,
  UPDATES_JOB,
} from '../modules/social';
import type { Store } from '../platform/database/store';
import type { Job } from '../platform/doors';
import { MAIL_JOB, sendQueuedMail } from '../platform/mail/mail-queue';
import { OFTEN_MS } from '../platform/scheduler';
import type { Services } from '../platform/services';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** A job's name is its row's key in `scheduled_jobs`. */
export function scheduledJobs(services: Services): Job[] {
  const { store, settings } = services;
  const { features, operatorEmail } = settings;
  const job = (name: string, everyMs: number, run: Job['run']) => ({ name, everyMs, run });
  const hasPlans = features.includes('groups') && features.includes('friends');
  const hasDemoFriends = settings.demo && features.includes('friends');
  const hasDemoGroups = settings.demo && features.includes('groups');

  return [
    job('settle-groups', OFTEN_MS, (signal) => settleDeals(store, { signal })),
    { ...job(MAIL_JOB, OFTEN_MS, (signal) => sendQueuedMail(services, signal)), lanes: 4 },
    pushJob(services, findUnreadNotifications),
    job(MATCHING_JOB, OFTEN_MS, (signal) => matchNewDeals(services, signal)),
    job(UPDATES_JOB, OFTEN_MS, (signal) => tellOfUpdates(store, signal)),
    job('conclude-import', OFTEN_MS, (signal) => concludeAbandonedImport(services, signal)),
    job('end-past-deals', HOUR_MS, () => endPastDeals(store)),
    job('refresh-scores', 6 * HOUR_MS, (signal) => refreshScores(store, signal)),
    job('recount-map', OFTEN_MS, (signal) => recountMap(store, signal)),
    job('remind-of-endings', HOUR_MS / 4, () => remindOfEndingDeals(store)),
    job('clear-demo-traces', HOUR_MS, () => clearDemoTraces(store)),
    job('remove-old-reports', HOUR_MS, () => removeOutdatedReports(store)),
    job('remove-expired', HOUR_MS, sessionsRepository(store).removeExpired),
    job('remove-old-notifications', DAY_MS, () => removeOldNotifications(store)),
    job('remove-old-friend-requests', DAY_MS, () => removeOldRequests(store)),
    job('remove-old-messages', DAY_MS, (signal) => removeOldMessages(store, signal)),
    job('remove-lapsed-subscriptions', HOUR_MS, () => removeLapsedSubscriptions(store)),
    job('remove-unused-pictures', HOUR_MS, () => removeUnusedUploads(services)),
    job('remove-unsaved-photos', HOUR_MS, () => removeStalePhotos(services)),
    job('copy-outside-pictures', OFTEN_MS, (signal) => copyOutsidePictures(services, signal)),
    job('remove-loose-files', DAY_MS, (signal) => removeLooseFiles(services, signal)),
    job('remove-old-staff', HOUR_MS, () => removeLapsedStaff(store)),
    job('end-pauses', OFTEN_MS, () => endPausesOfPastDays(store)),
    job(SHEETS_JOB, OFTEN_MS, (signal) => runSheetUploads(services, signal)),
    job('remove-old-sheets', HOUR_MS, () => removeOldSheets(store)),
    job('remove-decided-applications', DAY_MS, () => removeDecidedApplications(store)),
    job('remove-old-searches', DAY_MS, () => removeOldSearches(store)),
    job('remove-old-audit-entries', DAY_MS, (signal) => removeOldAuditEntries(store, signal)),
    ...(settings.testRuns
      ? [job('end-test-runs', HOUR_MS, (signal) => endAbandonedTestRuns(services, signal))]
      : []),
    ...(operatorEmail
      ? [job('mail-operator', HOUR_MS / 6, () => mailOperator(services, operatorEmail))]
      : []),
    ...(features.includes('backoffice')
      ? [job('mail-weekly-figures', HOUR_MS / 4, (signal) => mailWeeklyFigures(store, signal))]
      : []),
    ...(hasPlans ? [job('follow-plans', OFTEN_MS, (signal) => followPlans(store, signal))] : []),
    ...(hasDemoGroups ? [job('keep-demo-groups', OFTEN_MS, () => keepDemoGroups(services))] : []),
    ...(hasDemoFriends
      ? [job('keep-demo-friends', HOUR_MS / 4, () => keepDemoFriends(services))]
      : []),
    // The embedded database has no autovacuum.
    ...(settings.databaseUrl ? [] : [job('vacuum', HOUR_MS, (signal) => vacuum(store, signal))]),
  ];
}

/** A table at a time, so that callers get the one connection in between. */
async function vacuum({ db }: Store, signal: AbortSignal) {
  const { rows } = await sql<{ name: string }>`
    select oid::regclass::text as name from pg_class where relkind = 'r' and relpersistence = 'p'`.execute(
    db,
  );
  for (const { name } of rows)
    if (!signal.aborted) await sql.raw(`vacuum analyze ${name}`).execute(db);
}
