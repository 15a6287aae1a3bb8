import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';

export function addBackupCommands(program: Command, operator: CommandContext) {
  program
    .command('backup')
    .description('write all data and files to one archive, even while the server runs')
    .argument('<file>', 'the ZIP file to write')
    .option('--force', 'replace the file if it exists')
    .action(async (file: string, options: { force?: boolean }) =>
      (await import('./back-up')).backUp(operator, file, options),
    );

  program
    .command('restore')
    .description('load a backup into an empty database, embedded or PostgreSQL')
    .argument('<file>', 'an archive that "backup" wrote')
    .action(async (file: string) => (await import('./restore')).restore(operator, file));
}
