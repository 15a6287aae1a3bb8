import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { parseCount } from '../../platform/terminal/terminal';
import { type ListOptions, printEntries } from './print-entries';
import { reportsRepository } from './reports.repository';

type Report = Awaited<ReturnType<ReturnType<typeof reportsRepository>['findNewest']>>[number];

function changeSince({ content, laterContent, contentNow, keptUntil }: Report) {
  if (keptUntil) return [`deleted:  this report is kept until ${keptUntil.toISOString()}`];
  return contentNow === (laterContent.at(-1) ?? content) ? [] : [`now:      ${contentNow}`];
}

export function addReportsCommand(program: Command, { terminal, services }: CommandContext) {
  const reports = async () => reportsRepository((await services()).store);
  const command = program.command('reports').description('read and dismiss what shoppers report');

  command
    .command('list', { isDefault: true })
    .description('list the open reports, newest first')
    .option('--all', 'also list the closed ones')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async ({ all = false, limit, json }: ListOptions & { all?: boolean }) => {
      printEntries(terminal, await (await reports()).findNewest({ limit, withClosed: all }), {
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
          `reporter: ${report.reporterId} ${report.reporterEmail}`,
          ...(report.details ? [`details:  ${report.details}`] : []),
        ],
      });
    });

  command
    .command('dismiss <id>')
    .description('close a report, and leave what it is about as it is')
    .option('--json', 'print the outcome as JSON')
    .action(async (id: string, { json }: { json?: boolean }) => {
      if (!(await (await reports()).close(id))) {
        throw new OperatorError(`No report has the id ${id}.`);
      }
      terminal.out(`${json ? JSON.stringify({ id, isClosed: true }) : `Dismissed ${id}.`}\n`);
    });
}
