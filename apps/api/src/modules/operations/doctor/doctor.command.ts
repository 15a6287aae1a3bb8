import type { Command } from 'commander';
import type { CommandContext } from '../../../platform/doors';
import { OperatorError } from '../../../platform/errors';
import type { Settings } from '../../../platform/services';
import type { Terminal } from '../../../platform/terminal/terminal';

export const SCHEMA_STATE_COMMAND = 'schema-state';

/** It never runs inside a server, because it judges the settings that the next start would get. */
export function addDoctorCommand(
  program: Command,
  terminal: Terminal,
  loadSettings: () => Settings,
) {
  program
    .command('doctor')
    .description('check the settings and each service')
    .action(async () => {
      const { examine } = await import('./examine');
      const failures = await examine(loadSettings, terminal.out);
      if (failures) throw new OperatorError(`${failures} of the checks failed.`);
    });
}

/** How the doctor asks a running server about the embedded database that it holds. */
export function addSchemaStateCommand(program: Command, { terminal, services }: CommandContext) {
  program.command(SCHEMA_STATE_COMMAND, { hidden: true }).action(async () => {
    const { readSchemaState } = await import('./schema.repository');
    terminal.out(`${JSON.stringify(await readSchemaState((await services()).store.db))}\n`);
  });
}
