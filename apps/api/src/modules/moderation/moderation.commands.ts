import { Argument, type Command } from 'commander';
import { OPERATOR } from '../../platform/actor';
import type { CommandContext } from '../../platform/doors';
import type { ListFlags } from '../../platform/terminal/print-list';
import { parseCount, printable, type Terminal } from '../../platform/terminal/terminal';
import {
  findStandings,
  requireStanding,
  setUserDisabled,
  setUserVerified,
  type UserStanding,
} from '../accounts';
import { findHidden, type HideableKind, setContentHidden } from './hiding';
import { dismissReport, findReports } from './reports';

export function addModerationCommands(program: Command, context: CommandContext) {
  addReportsCommand(program, context);
  addHideCommands(program, context);
  addUsersCommand(program, context);
}

type Report = Awaited<ReturnType<typeof findReports>>[number];

function changeSince({ content, laterContent, contentNow, keptUntil }: Report) {
  if (keptUntil) return [`deleted:  this report is kept until ${keptUntil.toISOString()}`];
  return contentNow === (laterContent.at(-1) ?? content) ? [] : [`now:      ${contentNow}`];
}

const REPORTS_HELP = `
A report keeps its own copy of the words. Its lines, and their names in JSON:

  content           content       the words when they were reported
  then              laterContent  other wordings that the same shopper reported
  now               contentNow    today's words if they differ; null if deleted
  deleted           keptUntil     when the report will be erased
  around, reported  context       a reported message, and up to three on each
                                  side; a card reads [deal ID] or [group ID]

For a business's report, reporterId is its id, reporterBusiness its name, and
reporterEmail is null.`;

function addReportsCommand(program: Command, { terminal, services }: CommandContext) {
  const command = program
    .command('reports')
    .description('read and dismiss what shoppers and businesses report');

  command
    .command('list', { isDefault: true })
    .description('list the open reports, newest first')
    .option('--all', 'also list the closed ones')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .addHelpText('after', REPORTS_HELP)
    .action(async ({ all = false, limit, json }: ListFlags & { all?: boolean }) => {
      const reports = await findReports((await services()).store, OPERATOR, {
        limit,
        withClosed: all,
      });
      printEntries(terminal, reports, {
        json,
        none: all ? 'There are no reports.' : 'There are no open reports.',
        linesOf: (report) => [
          `${report.id}  ${report.createdAt.toISOString()}  ${report.reason}${report.closedAt ? '  closed' : ''}`,
          `about:    ${report.kind} ${report.targetId}`,
          ...(report.userId ? [`user:     ${report.userId} ${report.username}`] : []),
          ...(report.business ? [`business: ${report.business}`] : []),
          `content:  ${report.content}`,
          ...report.laterContent.map((words) => `then:     ${words}`),
          ...changeSince(report),
          ...(report.context ?? []).map(
            ({ isReported, createdAt, username, text }) =>
              `${isReported ? 'reported:' : 'around:  '} ${createdAt} ${username}: ${text}`,
          ),
          `reporter: ${report.reporterId} ${report.reporterEmail ?? `the business ${report.reporterBusiness}`}`,
          ...(report.details ? [`details:  ${report.details}`] : []),
        ],
      });
    });

  command
    .command('dismiss <id>')
    .description('close a report, and leave what it is about as it is')
    .option('--json', 'print the outcome as JSON')
    .action(async (id: string, { json }: { json?: boolean }) => {
      await dismissReport((await services()).store, OPERATOR, id);
      terminal.out(`${json ? JSON.stringify({ id, isClosed: true }) : `Dismissed ${id}.`}\n`);
    });
}

const HIDE_HELP = `
A hidden review leaves the rating, and stays hidden if its writer edits or
replaces it. A hidden deal leaves every list and its open groups close, but its
vouchers stay valid. No import or partner call shows it again. A note is named
by its report's targetId, which is its group's id, and is erased for good.`;

function addHideCommands(program: Command, { terminal, services }: CommandContext) {
  const addSwitch = (name: string, isHidden: boolean, description: string) =>
    program
      .command(name)
      .description(description)
      .addArgument(
        new Argument('<kind>', 'what it is').choices([
          'review',
          'deal',
          'message',
          ...(isHidden ? ['note'] : []),
        ]),
      )
      .argument('<id>', 'its id')
      .option('--json', 'print the outcome as JSON')
      .action(async (kind: HideableKind, id: string, { json }: { json?: boolean }) => {
        await setContentHidden((await services()).store, OPERATOR, kind, id, isHidden);
        const outcome = `The ${kind} ${id} is ${isHidden ? 'hidden' : 'not hidden'}.`;
        terminal.out(`${json ? JSON.stringify({ kind, id, isHidden }) : outcome}\n`);
      });

  addSwitch(
    'hide',
    true,
    'hide a review, a deal, or a reported message or note from shoppers, and close its reports',
  ).addHelpText('after', HIDE_HELP);
  addSwitch('unhide', false, 'show a hidden review, deal or message again');

  program
    .command('hidden')
    .description('list the hidden reviews, deals and messages, newest first')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async ({ limit, json }: ListFlags) => {
      const hidden = await findHidden((await services()).store, OPERATOR, limit);
      printEntries(terminal, hidden, {
        json,
        none: 'Nothing is hidden.',
        linesOf: ({ kind, id, hiddenAt, business, content }) => [
          `${kind} ${id}  ${hiddenAt.toISOString()}`,
          ...(business ? [`business: ${business}`] : []),
          `content:  ${content}`,
        ],
      });
    });
}

function describe({ id, email, username, isVerified, disabledAt }: UserStanding) {
  const marks = [disabledAt ? 'disabled' : 'enabled', isVerified ? 'verified' : 'unverified'];
  return [`${id}  ${marks.join(', ')}  ${email}  ${username}`];
}

const DISABLE_HELP = `
Their sessions end at once, they leave open groups, their reviews and messages
are hidden, and the reports about them close. They cannot export or delete their
account until they are enabled. With Firebase they are disabled there too: if it
is out of reach, this server still refuses them, and the command exits with 1
and must be run again.`;

const VERIFY_HELP = `
Verify only someone whom you know to own their email. They can then write
reviews and take limited stock, and their data export includes the contact
messages that were sent under it.`;

function addUsersCommand(program: Command, operator: CommandContext) {
  const { terminal } = operator;
  const command = program.command('users').description('find, disable and verify users');
  const print = (users: UserStanding[], json?: boolean) =>
    printEntries(terminal, users, { json, none: 'No user matches.', linesOf: describe });

  command
    .command('list [text]')
    .description('list the users whose name or email holds the text, newest first')
    .option('--disabled', 'only the disabled ones')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async (text: string | undefined, options: ListFlags & { disabled?: boolean }) => {
      const { limit, json, disabled: onlyDisabled = false } = options;
      const { store } = await operator.services();
      print(await findStandings(store, OPERATOR, { text: text ?? '', limit, onlyDisabled }), json);
    });

  const addChange = (
    name: string,
    description: string,
    change: typeof setUserDisabled,
    value: boolean,
  ) =>
    command
      .command(name)
      .description(description)
      .argument('<user>', 'their id or email')
      .option('--json', 'print the user as JSON')
      .action(async (idOrEmail: string, { json }: { json?: boolean }) => {
        const services = await operator.services();
        await change(services, OPERATOR, idOrEmail, value);
        const user = await requireStanding(services.store, OPERATOR, idOrEmail);
        if (json) terminal.out(`${JSON.stringify(user)}\n`);
        else print([user]);
      });

  addChange(
    'disable',
    'sign a user out, keep them out, and hide them',
    setUserDisabled,
    true,
  ).addHelpText('after', DISABLE_HELP);
  addChange('enable', 'let a disabled user back in', setUserDisabled, false);
  addChange('verify', 'give a user the verified badge', setUserVerified, true).addHelpText(
    'after',
    VERIFY_HELP,
  );
  addChange('unverify', 'take the verified badge away', setUserVerified, false);
}

/** Prints records that hold strangers' text, as JSON or as a block of lines each. */
function printEntries<Entry>(
  terminal: Terminal,
  entries: Entry[],
  { json, none, linesOf }: { json?: boolean; none: string; linesOf(entry: Entry): string[] },
) {
  if (json) return terminal.out(`${JSON.stringify(entries)}\n`);
  if (!entries.length) terminal.err(`${none}\n`);
  for (const entry of entries) {
    // Indented, so that no text can pose as another entry or as another line of its own.
    const lines = linesOf(entry).map((line) => printable(line).trim().replaceAll('\n', '\n    | '));
    terminal.out(`${lines.join('\n    ')}\n`);
  }
}
