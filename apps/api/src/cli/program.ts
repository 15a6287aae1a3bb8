import { Command, CommanderError } from 'commander';
import { diskFullAdvice, isDiskFull } from '../disk-full';
import { addBackupCommands } from '../features/backup/backup.command';
import { addImportCommand } from '../features/import/import.command';
import { addMessagesCommand } from '../features/contact/messages.command';
import { addOpenApiCommand } from '../features/openapi/openapi.command';
import { addKeysCommand } from '../features/partner/keys.command';
import { addPicturesCommand } from '../features/pictures/pictures.command';
import { addDemoCommand } from '../features/demo/demo.command';
import { addSchemaStateCommand } from '../features/doctor/doctor.command';
import { addBusinessesCommand } from '../features/upkeep/businesses.command';
import { addDealsCommand } from '../features/upkeep/deals.command';
import { addSheetCommands } from '../features/upkeep/sheets.command';
import { addHideCommands } from '../features/safety/hide.command';
import { addReportsCommand } from '../features/safety/reports.command';
import { addUsersCommand } from '../features/safety/users.command';
import { OperatorError } from '../operator-error';
import type { Services } from '../services';
import type { Terminal } from './terminal';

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
