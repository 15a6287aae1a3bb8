import { addDoctorCommand } from '../../modules/operations';
import type { Services } from '../../platform/services';
import type { Settings } from '../../platform/settings';
import type { Terminal } from '../../platform/terminal/terminal';
import { openServices } from '../open-services';
import { settingsHelp } from '../settings/setting-definitions';
import { buildProgram, runProgram } from './program';

/** Runs a command in this process, which opens the database itself. Resolves to its exit code. */
export async function runHere(args: string[], terminal: Terminal, loadSettings: () => Settings) {
  let opened: Services | undefined;
  const services = async () => (opened ??= await openServices(loadSettings()));

  // An interrupt ends this process, which needs no signal.
  const program = buildProgram({ terminal, services, signal: new AbortController().signal });
  program
    .command('serve')
    .description('serve the web app and the API on one port')
    .addHelpText('after', settingsHelp)
    .action(async () => (await import('./serve')).serve(loadSettings(), terminal));
  addDoctorCommand(program, terminal, loadSettings);

  return runProgram(program, args, terminal).finally(() => opened?.close());
}
