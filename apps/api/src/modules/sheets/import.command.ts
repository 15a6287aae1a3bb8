import type { Command } from 'commander';
import type { CommandContext } from '../../platform/doors';
import type { ImportFlags } from './run-import-command';

const EXIT_CODES = `
Exit codes: 0 the file was read, 1 --strict met a bad row, 2 the file is unusable.`;

export function addImportCommand(program: Command, operator: CommandContext) {
  program
    .command('import')
    .description('add or update businesses and deals from a file')
    .argument('<file>', 'a deal sheet (CSV, TSV, XLSX, JSON), or places (Overpass JSON, GeoJSON)')
    .option('--dry-run', 'print the records as understood, and write nothing')
    .option('--strict', 'import nothing if any row is bad')
    .option('--sync', "also end those deals of the sheet's businesses that it leaves out")
    .option(
      '--overwrite',
      'also undo what a business or the operator changed since the last import',
    )
    .option('--json', 'print the report as JSON')
    .addHelpText('after', EXIT_CODES)
    .action(async (file: string, flags: ImportFlags) =>
      (await import('./run-import-command')).runImportCommand(operator, file, flags),
    );
}
