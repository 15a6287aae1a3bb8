import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import type { ExportOptions } from './export-deals';

const FILE_HELP = 'a name that ends in .csv or .xlsx; without one, CSV is printed';
const FORCE_HELP = 'replace the file if it exists';

export function addSheetCommands(program: Command, operator: CommandContext) {
  program
    .command('template')
    .description('write a deal sheet to start from')
    .argument('[file]', FILE_HELP)
    .option('--force', FORCE_HELP)
    .action(async (file: string | undefined, { force }: { force?: boolean }) => {
      const { templateSheet } = await import('./template-sheet');
      const { writeSheet } = await import('../writing/write-sheet');
      await writeSheet(operator, { file, force }, templateSheet(new Date()));
      if (file) operator.terminal.err(`Wrote ${file}. Type over its two example rows.\n`);
    });

  program
    .command('export')
    .description('write the unended deals, with views and likes, as a sheet that imports again')
    .argument('[file]', FILE_HELP)
    .option('--business <id or name>', "only this business's deals")
    .option('--force', FORCE_HELP)
    .action(async (file: string | undefined, options: ExportOptions) =>
      (await import('./export-deals')).exportDeals(operator, { ...options, file }),
    );
}
