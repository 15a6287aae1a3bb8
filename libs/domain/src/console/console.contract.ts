import { defineContract } from '../contracts/contract';
import { consoleLimits } from './console-limits';

const queues = () => import('./queues.schemas');
const records = () => import('./records.schemas');
const sheets = () => import('./sheets.schemas');
const overview = () => import('./overview.schemas');

const forOperators = { access: 'operator', feature: 'backoffice' } as const;

export const getQueueSizes = defineContract({
  method: 'GET',
  path: '/api/v1/ops/queues',
  ...forOperators,
  summary: 'How many applications, reports and contact messages wait.',
  schemas: async () => (await queues()).getQueueSizes,
});

export const listOpenReports = defineContract({
  method: 'GET',
  path: '/api/v1/ops/reports',
  ...forOperators,
  summary: 'The open reports, newest first.',
  schemas: async () => (await queues()).listOpenReports,
});

export const dismissOpenReport = defineContract({
  method: 'POST',
  path: '/api/v1/ops/reports/{id}/dismiss',
  ...forOperators,
  summary: 'Closes a report, and leaves what it is about as it is. 409: `already-closed`.',
  schemas: async () => (await records()).actOnOne,
});

export const hideReported = defineContract({
  method: 'POST',
  path: '/api/v1/ops/reports/{id}/hide',
  ...forOperators,
  summary: 'Hides the reported review or deal, and closes every report about it.',
  schemas: async () => (await records()).actOnOne,
});

export const disableReported = defineContract({
  method: 'POST',
  path: '/api/v1/ops/reports/{id}/disable',
  ...forOperators,
  summary: "Disables the reported user, or the reported review's writer, and closes the report.",
  schemas: async () => (await records()).actOnOne,
});

export const listOpenMessages = defineContract({
  method: 'GET',
  path: '/api/v1/ops/messages',
  ...forOperators,
  summary: 'The contact messages that nobody has dealt with, newest first.',
  schemas: async () => (await queues()).listOpenMessages,
});

export const closeMessage = defineContract({
  method: 'POST',
  path: '/api/v1/ops/messages/{id}/close',
  ...forOperators,
  summary: 'Marks a contact message as dealt with. 409: `already-closed`.',
  schemas: async () => (await records()).actOnOne,
});

export const findOpsBusinesses = defineContract({
  method: 'GET',
  path: '/api/v1/ops/businesses',
  ...forOperators,
  summary: 'Finds businesses by name, phone or id, or those that may be twins.',
  schemas: async () => (await records()).findBusinesses,
});

export const removeOpsBusiness = defineContract({
  method: 'POST',
  path: '/api/v1/ops/businesses/{id}/remove',
  ...forOperators,
  summary: 'Takes a business out of search and ends its deals. Its vouchers stay valid.',
  schemas: async () => (await records()).actOnOne,
});

export const restoreOpsBusiness = defineContract({
  method: 'POST',
  path: '/api/v1/ops/businesses/{id}/restore',
  ...forOperators,
  summary: 'Undoes a removal, and offers again the deals that it ended.',
  schemas: async () => (await records()).actOnOne,
});

export const sendOwnerLink = defineContract({
  method: 'POST',
  path: '/api/v1/ops/businesses/{id}/owner-link',
  ...forOperators,
  summary: 'Makes a link that signs in an owner, and mails it if an email is given.',
  schemas: async () => (await records()).sendOwnerLink,
});

export const mergeTwin = defineContract({
  method: 'POST',
  path: '/api/v1/ops/businesses/{id}/merge',
  ...forOperators,
  summary: 'Moves all that this business has into another, and deletes it. Harmless to repeat.',
  schemas: async () => (await records()).mergeTwin,
});

export const findOpsDeals = defineContract({
  method: 'GET',
  path: '/api/v1/ops/deals',
  ...forOperators,
  summary: "Finds deals by headline or id, or by their business's.",
  schemas: async () => (await records()).findRecords,
});

export const hideDeal = defineContract({
  method: 'POST',
  path: '/api/v1/ops/deals/{id}/hide',
  ...forOperators,
  summary: 'Hides a deal, and closes its reports.',
  schemas: async () => (await records()).actOnOne,
});

export const unhideDeal = defineContract({
  method: 'POST',
  path: '/api/v1/ops/deals/{id}/unhide',
  ...forOperators,
  summary: 'Shows a hidden deal again.',
  schemas: async () => (await records()).actOnOne,
});

export const findOpsReviews = defineContract({
  method: 'GET',
  path: '/api/v1/ops/reviews',
  ...forOperators,
  summary: 'Finds reviews by their words, writer or business.',
  schemas: async () => (await records()).findRecords,
});

export const hideReview = defineContract({
  method: 'POST',
  path: '/api/v1/ops/reviews/{id}/hide',
  ...forOperators,
  summary: 'Hides a review, and closes its reports.',
  schemas: async () => (await records()).actOnOne,
});

export const unhideReview = defineContract({
  method: 'POST',
  path: '/api/v1/ops/reviews/{id}/unhide',
  ...forOperators,
  summary: 'Shows a hidden review again.',
  schemas: async () => (await records()).actOnOne,
});

export const findOpsUsers = defineContract({
  method: 'GET',
  path: '/api/v1/ops/users',
  ...forOperators,
  summary: 'Finds users by name, email or id.',
  schemas: async () => (await records()).findRecords,
});

export const disableUser = defineContract({
  method: 'POST',
  path: '/api/v1/ops/users/{id}/disable',
  ...forOperators,
  summary: 'Signs a user out, and keeps them out.',
  schemas: async () => (await records()).actOnOne,
});

export const enableUser = defineContract({
  method: 'POST',
  path: '/api/v1/ops/users/{id}/enable',
  ...forOperators,
  summary: 'Lets a disabled user back in.',
  schemas: async () => (await records()).actOnOne,
});

export const uploadSheet = defineContract({
  method: 'POST',
  path: '/api/v1/ops/sheets',
  ...forOperators,
  maxFileBytes: consoleLimits.sheetBytes,
  summary: 'Takes a deal sheet as the body, and starts to check it. No stock changes yet.',
  schemas: async () => (await sheets()).uploadSheet,
});

export const listSheets = defineContract({
  method: 'GET',
  path: '/api/v1/ops/sheets',
  ...forOperators,
  summary: 'The latest uploaded sheets, newest first.',
  schemas: async () => (await sheets()).listSheets,
});

export const getSheet = defineContract({
  method: 'GET',
  path: '/api/v1/ops/sheets/{id}',
  ...forOperators,
  summary: 'How far an uploaded sheet has got, and what it would change or has changed.',
  schemas: async () => (await sheets()).getSheet,
});

export const checkSheet = defineContract({
  method: 'POST',
  path: '/api/v1/ops/sheets/{id}/check',
  ...forOperators,
  summary: 'Checks an uploaded sheet again, with choices for its columns. Harmless to repeat.',
  schemas: async () => (await sheets()).checkSheet,
});

export const applySheet = defineContract({
  method: 'POST',
  path: '/api/v1/ops/sheets/{id}/apply',
  ...forOperators,
  summary: 'Starts to import a checked sheet. Harmless to repeat.',
  schemas: async () => (await records()).actOnOne,
});

export const discardSheet = defineContract({
  method: 'POST',
  path: '/api/v1/ops/sheets/{id}/discard',
  ...forOperators,
  summary: 'Deletes an uploaded sheet, unless it is being applied. Harmless to repeat.',
  schemas: async () => (await records()).actOnOne,
});

export const getMarketWeek = defineContract({
  method: 'GET',
  path: '/api/v1/ops/week',
  ...forOperators,
  summary: "The marketplace's last 7 days, against the 7 before.",
  schemas: async () => (await overview()).getMarketWeek,
});

export const listAuditEntries = defineContract({
  method: 'GET',
  path: '/api/v1/ops/audit',
  ...forOperators,
  summary: 'What staff, operators and commands did, newest first.',
  schemas: async () => (await overview()).listAuditEntries,
});
