import { type CallSchemas, type Contract, defineContract } from '../contracts/contract';
import { consoleLimits } from './console-limits';

const queues = () => import('./queues.schemas');
const records = () => import('./records.schemas');
const sheets = () => import('./sheets.schemas');
const overview = () => import('./overview.schemas');

const operatorCall = <Schemas extends CallSchemas>(
  method: Contract['method'],
  path: string,
  summary: string,
  schemas: () => Promise<Schemas>,
) =>
  defineContract({
    method,
    path: `/api/v1/ops/${path}`,
    access: 'operator',
    feature: 'backoffice',
    summary,
    schemas,
  });

/** Does one thing to whatever `{id}` names. */
const action = (path: string, summary: string) =>
  operatorCall('POST', path, summary, async () => (await records()).actOnOne);

const search = (path: string, summary: string) =>
  operatorCall('GET', path, summary, async () => (await records()).findRecords);

export const getQueueSizes = operatorCall(
  'GET',
  'queues',
  'How many applications, reports and contact messages wait.',
  async () => (await queues()).getQueueSizes,
);

export const listOpenReports = operatorCall(
  'GET',
  'reports',
  'The open reports, newest first.',
  async () => (await queues()).listOpenReports,
);

export const dismissOpenReport = action(
  'reports/{id}/dismiss',
  'Closes a report, and leaves what it is about as it is.',
);

export const hideReported = action(
  'reports/{id}/hide',
  'Hides the reported review or deal, and closes every report about it.',
);

export const disableReported = action(
  'reports/{id}/disable',
  "Disables the reported user, or the reported review's writer, and closes the report.",
);

export const listOpenMessages = operatorCall(
  'GET',
  'messages',
  'The contact messages that nobody has dealt with, newest first.',
  async () => (await queues()).listOpenMessages,
);

export const closeMessage = action('messages/{id}/close', 'Marks a contact message as dealt with.');

export const findOpsBusinesses = operatorCall(
  'GET',
  'businesses',
  'Finds businesses by name, phone or id.',
  async () => (await records()).findBusinesses,
);

export const removeOpsBusiness = action(
  'businesses/{id}/remove',
  'Takes a business out of search and ends its deals. Its vouchers stay valid.',
);

export const restoreOpsBusiness = action(
  'businesses/{id}/restore',
  'Undoes a removal, and offers again the deals that it ended.',
);

export const sendOwnerLink = operatorCall(
  'POST',
  'businesses/{id}/owner-link',
  'Makes a link that signs in an owner, and mails it if an email is given.',
  async () => (await records()).sendOwnerLink,
);

export const mergeTwin = operatorCall(
  'POST',
  'businesses/{id}/merge',
  'Moves all that this business has into another, and deletes it. Harmless to repeat.',
  async () => (await records()).mergeTwin,
);

export const findOpsDeals = search(
  'deals',
  "Finds deals by headline or id, or by their business's.",
);
export const hideDeal = action('deals/{id}/hide', 'Hides a deal, and closes its reports.');
export const unhideDeal = action('deals/{id}/unhide', 'Shows a hidden deal again.');

export const findOpsReviews = search(
  'reviews',
  'Finds reviews by their words, writer or business.',
);
export const hideReview = action('reviews/{id}/hide', 'Hides a review, and closes its reports.');
export const unhideReview = action('reviews/{id}/unhide', 'Shows a hidden review again.');

export const findOpsUsers = search('users', 'Finds users by name, email or id.');
export const disableUser = action('users/{id}/disable', 'Signs a user out, and keeps them out.');
export const enableUser = action('users/{id}/enable', 'Lets a disabled user back in.');

export const uploadSheet = {
  ...operatorCall(
    'POST',
    'sheets',
    'Takes a deal sheet as the body, and starts to check it. No stock changes yet.',
    async () => (await sheets()).uploadSheet,
  ),
  maxFileBytes: consoleLimits.sheetBytes,
};

export const listSheets = operatorCall(
  'GET',
  'sheets',
  'The latest uploaded sheets, newest first.',
  async () => (await sheets()).listSheets,
);

export const getSheet = operatorCall(
  'GET',
  'sheets/{id}',
  'How far an uploaded sheet has got, and what it would change or has changed.',
  async () => (await sheets()).getSheet,
);

export const applySheet = action(
  'sheets/{id}/apply',
  'Starts to import a checked sheet. Harmless to repeat.',
);

export const discardSheet = action(
  'sheets/{id}/discard',
  'Deletes an uploaded sheet, unless it is being applied. Harmless to repeat.',
);

export const getMarketWeek = operatorCall(
  'GET',
  'week',
  "The marketplace's last 7 days, against the 7 before.",
  async () => (await overview()).getMarketWeek,
);

export const listAuditEntries = operatorCall(
  'GET',
  'audit',
  'What staff, operators and commands did, newest first.',
  async () => (await overview()).listAuditEntries,
);
