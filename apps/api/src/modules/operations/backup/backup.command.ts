import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { backUp } from './back-up';
import { restore } from './restore';

export function addBackupCommands(program: Command, operator: CommandContext) {
  program
    .command('backup')
    .description('write all data and files to one archive, even while the server runs')
    .argument('<file>', 'the ZIP file to write')
    .option('--force', 'replace the file if it exists')
    .action((file: string, options: { force?: boolean }) => backUp(operator, file, options));

  program
    .command('restore')
    .description('load a backup into an empty database, embedded or PostgreSQL')
    .argument('<file>', 'an archive that "backup" wrote')
    .action((file: string) => restore(operator, file));
}
