import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { parseCount } from '../../../platform/terminal/terminal';
import { type ListFlags, printList } from '../upkeep/print-list';

export function addPicturesCommand(program: Command, { terminal, services }: CommandContext) {
  program
    .command('pictures')
    .description('list the https pictures that have no copy yet, and why')
    .option('--limit <count>', 'how many to list', parseCount, 100)
    .option('--json', 'print them as JSON')
    .action(async (flags: ListFlags) => {
      const { outsidePicturesRepository } = await import('./outside-pictures.repository');
      const pictures = outsidePicturesRepository((await services()).store);
      printList(terminal, await pictures.listUncopied(flags.limit + 1), flags, {
        BUSINESS: ({ business }) => business,
        'NEXT TRY': ({ nextTry }) => nextTry?.toISOString() ?? 'when listed again',
        FAILURE: ({ failure }) => failure,
        ADDRESS: ({ address }) => address,
      });
    });
}
