import type { Command } from 'commander';
import { accountDeleted, type Accounts } from '../modules/accounts';
import { businessMerged } from '../modules/catalogue';
import { removeOldSearches } from '../modules/discovery';
import { moderationRoutes, moveReports } from '../modules/moderation';
import {
  applyingRoutes,
  auditRoutes,
  businessActionRoutes,
  decidingRoutes,
  findingRoutes,
  forgetAuditedUser,
  mailOperator,
  marketWeekRoutes,
  moveClaims,
  queueRoutes,
  removeDecidedApplications,
  removeOldAuditEntries,
  removeOldSheets,
  runSheetUploads,
  SHEETS_JOB,
  sheetUploadRoutes,
} from '../modules/operations';
import { moveStaff } from '../modules/partner';
import { moveFollowers, moveReviews } from '../modules/social';
import type { Reaction } from '../platform/database/store';
import type { CommandContext, Job, Route } from '../platform/doors';
import { OFTEN_MS } from '../platform/scheduler';
import type { Services } from '../platform/services';

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

export const routes: ((route: Route, services: Accounts) => void)[] = [
  moderationRoutes,
  applyingRoutes,
  decidingRoutes,
  queueRoutes,
  findingRoutes,
  businessActionRoutes,
  sheetUploadRoutes,
  marketWeekRoutes,
  auditRoutes,
];

export const reactions: Reaction[] = [
  accountDeleted.on(forgetAuditedUser),
  businessMerged.on(moveReviews),
  businessMerged.on(moveFollowers),
  businessMerged.on(moveReports),
  businessMerged.on(moveStaff),
  businessMerged.on(moveClaims),
];

export function jobs(services: Services): Job[] {
  const { store, settings } = services;
  const { operatorEmail } = settings;
  const job = (name: string, everyMs: number, run: Job['run']) => ({ name, everyMs, run });
  return [
    job(SHEETS_JOB, OFTEN_MS, (signal) => runSheetUploads(services, signal)),
    ...(operatorEmail
      ? [job('mail-operator', HOUR_MS / 6, () => mailOperator(services, operatorEmail))]
      : []),
    job('remove-decided-applications', DAY_MS, () => removeDecidedApplications(store)),
    job('remove-old-sheets', HOUR_MS, () => removeOldSheets(store)),
    job('remove-old-searches', DAY_MS, () => removeOldSearches(store)),
    job('remove-old-audit-entries', DAY_MS, (signal) => removeOldAuditEntries(store, signal)),
  ];
}

export const commands: ((program: Command, context: CommandContext) => void)[] = [];
