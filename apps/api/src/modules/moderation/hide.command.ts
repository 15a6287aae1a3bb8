import { Argument, type Command } from 'commander';
import { inTransaction } from '../../platform/database/store';
import type { CommandContext } from '../../platform/doors';
import { OperatorError } from '../../platform/errors';
import { parseCount } from '../../platform/terminal/terminal';
import {
  hiddenContentRepository,
  HIDEABLE_KINDS,
  type HideableKind,
} from './hidden-content.repository';
import { type ListOptions, printEntries } from './print-entries';
import { reportsRepository } from './reports.repository';

export function addHideCommands(program: Command, { terminal, services }: CommandContext) {
  const addSwitch = (name: string, isHidden: boolean, description: string) =>
    program
      .command(name)
      .description(description)
      .addArgument(new Argument('<kind>', 'what it is').choices(HIDEABLE_KINDS))
      .argument('<id>', 'its id')
      .option('--json', 'print the outcome as JSON')
      .action(async (kind: HideableKind, id: string, { json }: { json?: boolean }) => {
        await inTransaction((await services()).store, async (store) => {
          if (!(await hiddenContentRepository(store).setHidden(kind, id, isHidden))) {
            throw new OperatorError(`No ${kind} has the id ${id}.`);
          }
          if (isHidden) await reportsRepository(store).closeAbout({ kind, targetId: id });
        });
        const outcome = `The ${kind} ${id} is ${isHidden ? 'hidden' : 'not hidden'}.`;
        terminal.out(`${json ? JSON.stringify({ kind, id, isHidden }) : outcome}\n`);
      });

  addSwitch('hide', true, 'hide a review or a deal from shoppers, and close its reports');
  addSwitch('unhide', false, 'show a hidden review or deal again');

  program
    .command('hidden')
    .description('list the hidden reviews and deals, newest first')
    .option('--limit <count>', 'how many to list', parseCount, 50)
    .option('--json', 'print them as JSON')
    .action(async ({ limit, json }: ListOptions) => {
      const hidden = await hiddenContentRepository((await services()).store).findNewest(limit);
      printEntries(terminal, hidden, {
        json,
        none: 'Nothing is hidden.',
        linesOf: ({ kind, id, hiddenAt, business, content }) => [
          `${kind} ${id}  ${hiddenAt.toISOString()}`,
          `business: ${business}`,
          `content:  ${content}`,
        ],
      });
    });
}
