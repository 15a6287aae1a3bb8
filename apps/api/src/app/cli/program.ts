import { Command, CommanderError } from 'commander';
import { diskFullAdvice, isDiskFull } from '../../platform/disk-full';
import { addBackupCommands } from '../../modules/operations/backup/backup.command';
import { addImportCommand } from '../../modules/sheets/import.command';
import { addMessagesCommand } from '../../modules/operations/contact/messages.command';
import { addOpenApiCommand } from '../openapi/openapi.command';
import { addKeysCommand } from '../../modules/partner/keys.command';
import { addPicturesCommand } from '../../modules/catalogue/pictures/pictures.command';
import { addDemoCommand } from '../../modules/operations/demo/demo.command';
import { addSchemaStateCommand } from '../../modules/operations/doctor/doctor.command';
import { addBusinessesCommand } from '../../modules/catalogue/upkeep/businesses.command';
import { addDealsCommand } from '../../modules/catalogue/upkeep/deals.command';
import { addSheetCommands } from '../../modules/sheets/export/sheets.command';
import { addHideCommands } from '../../modules/moderation/hide.command';
import { addReportsCommand } from '../../modules/moderation/reports.command';
import { addUsersCommand } from '../../modules/moderation/users.command';
import { OperatorError } from '../../platform/operator-error';
import type { Services } from '../services';
import type { Terminal } from '../../platform/terminal/terminal';

/** What a command is given. It cannot tell whether it runs alone or inside a running server. */
export interface Operator {
  terminal: Terminal;
  /** Opens the database on first use, so that `--help` never does. */
  services(): Promise<Services>;
  /** Fires when the operator interrupts the command. */
  signal: AbortSignal;
}

export function buildProgram(operator: Operator): Command {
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
  const isKnown = error instanceof OperatorError;
  terminal.err(`${isKnown ? error.message : error instanceof Error ? error.stack : error}\n`);
  return isKnown ? error.exitCode : 1;
}
