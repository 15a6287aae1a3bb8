import { Command, CommanderError } from 'commander';
import { addPicturesCommand } from '../../modules/catalogue/pictures/pictures.command';
import { addBusinessesCommand } from '../../modules/catalogue/upkeep/businesses.command';
import { addDealsCommand } from '../../modules/catalogue/upkeep/deals.command';
import { addHideCommands } from '../../modules/moderation/hide.command';
import { addReportsCommand } from '../../modules/moderation/reports.command';
import { addUsersCommand } from '../../modules/moderation/users.command';
import { addBackupCommands } from '../../modules/operations/backup/backup.command';
import { addMessagesCommand } from '../../modules/operations/contact/messages.command';
import { addDemoCommand } from '../../modules/operations/demo/demo.command';
import { addSchemaStateCommand } from '../../modules/operations/doctor/doctor.command';
import { addKeysCommand } from '../../modules/partner/keys.command';
import { addSheetCommands } from '../../modules/sheets/export/sheets.command';
import { addImportCommand } from '../../modules/sheets/import.command';
import { diskFullAdvice, isDiskFull } from '../../platform/disk-full';
import type { CommandContext } from '../../platform/doors';
import { DomainError, OperatorError, OUTCOMES } from '../../platform/errors';
import type { Terminal } from '../../platform/terminal/terminal';
import { addOpenApiCommand } from '../openapi/openapi.command';

export function buildProgram(operator: CommandContext): Command {
  const program = new Command('synchronia')
    .description(
      'Runs Synchronia and looks after its data. Settings come from the environment or .env.',
    )
    .configureOutput({ writeOut: operator.terminal.out, writeErr: operator.terminal.err })
    .exitOverride();
  addImportCommand(program, operator);
  addSheetCommands(program, operator);
  addDealsCommand(program, operator);
  addBusinessesCommand(program, operator);
  addPicturesCommand(program, operator);
  addDemoCommand(program, operator);
  addBackupCommands(program, operator);
  addKeysCommand(program, operator);
  addMessagesCommand(program, operator);
  addReportsCommand(program, operator);
  addHideCommands(program, operator);
  addUsersCommand(program, operator);
  addOpenApiCommand(program, operator);
  addSchemaStateCommand(program, operator);
  return program;
}

/** Resolves to the exit code. */
export async function runProgram(program: Command, args: string[], terminal: Terminal) {
  try {
    await program.parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    return reportFailure(error, terminal);
  }
}

export function reportFailure(error: unknown, terminal: Terminal): number {
  if (isDiskFull(error)) {
    return reportFailure(new OperatorError(diskFullAdvice(error as Error)), terminal);
  }
  const isKnown = error instanceof OperatorError || error instanceof DomainError;
  terminal.err(`${isKnown ? error.message : error instanceof Error ? error.stack : error}\n`);
  return isKnown ? OUTCOMES[error.kind].exitCode : 1;
}
