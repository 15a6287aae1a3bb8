import { type Command, CommanderError } from 'commander';
import {
  addBusinessesCommand,
  addDealsCommand,
  addPicturesCommand,
  finishImport,
} from '../../modules/catalogue';
import { addModerationCommands } from '../../modules/moderation';
import {
  addBackupCommands,
  addDemoCommand,
  addMessagesCommand,
  addSchemaStateCommand,
} from '../../modules/operations';
import { addPartnerCommands, addStaffCommands } from '../../modules/partner';
import { addSheetsCommands } from '../../modules/sheets';
import type { CommandContext } from '../../platform/doors';
import { reportFailure, type Terminal } from '../../platform/terminal/terminal';
import { addOpenApiCommand } from '../openapi/openapi-document';
import { AuditedProgram } from './audited-program';

const COMMON_HELP = `
Each command works whether or not the server is running, and writes results to
stdout and progress to stderr. A refusal exits with 1. A business is named by
its id, or by a name that exactly one has, ignoring case and spacing.`;

export function buildProgram(given: CommandContext): Command {
  async function services() {
    const opened = await given.services();
    await finishImport(opened);
    await program.noteOpened(opened.store);
    return opened;
  }
  const operator = { ...given, services };
  const program = new AuditedProgram('synchronia', given.terminal)
    .description(
      'Runs Synchronia and looks after its data. Settings come from the environment or .env.',
    )
    // The width at which the longer texts below each command's options are wrapped.
    .configureHelp({ helpWidth: 80 })
    .addHelpText('after', COMMON_HELP)
    .configureOutput({ writeOut: operator.terminal.out, writeErr: operator.terminal.err })
    .exitOverride();
  addSheetsCommands(program, operator);
  addDealsCommand(program, operator);
  addBusinessesCommand(program, operator);
  addPicturesCommand(program, operator);
  addDemoCommand(program, operator);
  addBackupCommands(program, operator);
  addPartnerCommands(program, operator);
  addStaffCommands(program, operator);
  addMessagesCommand(program, operator);
  addModerationCommands(program, operator);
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
