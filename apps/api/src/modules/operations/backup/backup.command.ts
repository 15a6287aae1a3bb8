import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { backUp } from './back-up';
import { restore } from './restore';

const BACKUP_HELP = `
The archive holds every table as it stood at one instant, and every stored file.
It is read back before it gets its name, so a failed backup leaves the earlier
one whole. A killed one can leave a .part file, which is safe to delete. While a
server holds the embedded database, that server writes the archive, so its user
must be able to write to the folder.

Left out are settings, the mail outbox, accounts that Firebase keeps, and the
generated auth-secret, so that a stolen archive opens no link in a queued mail.
Under another secret those mails are not sent. Files have no snapshot: an
archive may hold one that was deleted during the backup and, on PostgreSQL, lack
one that was both added and deleted during it.

Later releases go on reading this format, which is a ZIP file of:

  manifest.json      formatVersion (1), createdAt, migrations (in order),
                     tables (name, columns, rows, sha256), files (key, sha256)
  tables/NAME.jsonl  a row a line: a JSON array of nulls and of strings in
                     PostgreSQL's text form, in UTC, less generated columns
  files/KEY          a stored file`;

const RESTORE_HELP = `
It refuses a database that has data (after a first start, run "demo remove"), a
damaged archive, one from a newer release, and a stored file that differs from
the archive's. An older release's archive is migrated on the way in, which needs
room for its rows twice. A table that no migration makes is left out, and named.
If a restore is killed no row is kept: run it again. It notifies nobody, and
needs no superuser.

The checksums reveal damage, not forgery: restore only an archive you trust.`;

export function addBackupCommands(program: Command, operator: CommandContext) {
  program
    .command('backup')
    .description('write all data and files to one archive, even while the server runs')
    .argument('<file>', 'the ZIP file to write')
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', BACKUP_HELP)
    .action((file: string, options: { force?: boolean }) => backUp(operator, file, options));

  program
    .command('restore')
    .description('load a backup into an empty database, embedded or PostgreSQL')
    .argument('<file>', 'an archive that "backup" wrote')
    .addHelpText('after', RESTORE_HELP)
    .action((file: string) => restore(operator, file));
}
