import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { disableUser } from '@synchronia/domain';
import {
  awaitMail,
  importSheet,
  type Installation,
  nextSpot,
  type Row,
  runCommand,
  testRun,
} from '@synchronia/testing';

/** What `npm run e2e` says of the server. One without a back office has no operator's token. */
export type Target = { baseUrl: string; features: string; logFile?: string } & (
  { operatorToken: string } | { site: Installation }
);

interface Mail {
  to: string;
  subject: string;
}

export const folder = process.env.E2E_FOLDER ?? '';
if (!folder) throw new Error('Run the specs with `nx e2e web-e2e` or `npm run e2e`.');
export const target: Target = JSON.parse(readFileSync(join(folder, 'target.json'), 'utf8'));

const withLink = ({ text = '' }) => ({ text, link: /https?:\/\/\S+/.exec(text)?.[0] });

/** Needs nothing of the server but its address. */
async function byOperatorsApi(operatorToken: string) {
  const run = testRun(target.baseUrl, operatorToken, randomBytes(4).toString('hex'));
  const tasks: Cypress.Tasks = {
    importSheet: (rows: Row[]) => run.importSheet(rows).then(() => null),
    nextSpot: run.nextSpot,
    readMail: ({ to, subject }: Mail) => run.awaitMail(to, subject).then(withLink),
    disableUser: (id: string) => run.call(disableUser, { params: { id } }),
    callAsOperator: ([contract, request]: Parameters<typeof run.call>) =>
      run.call(contract, request),
    operatorLink: run.operatorLink,
    ownerLink: run.ownerLink,
    ownerToken: run.ownerToken,
  };
  const { mailDomain } = await run.open();
  const startAnew = () => run.end().then(run.open);
  return { tasks, mailDomain, startAnew, end: run.end, log: run.log };
}

/** With `backoffice` off there is no operator's API. The server is then the run's own, and short-lived. */
function byCommand(site: Installation) {
  const tasks: Cypress.Tasks = {
    importSheet: (rows: Row[]) => importSheet(site, rows),
    nextSpot: () => nextSpot(site),
    readMail: ({ to, subject }: Mail) =>
      awaitMail(site.settings.DATA_DIR, to, subject).then(withLink),
    disableUser: (id: string) => runCommand(site, ['users', 'disable', id]),
  };
  return { tasks, mailDomain: 'example.com', startAnew: undefined, end: undefined, log: undefined };
}

export const reachServer = async () =>
  'site' in target ? byCommand(target.site) : byOperatorsApi(target.operatorToken);
