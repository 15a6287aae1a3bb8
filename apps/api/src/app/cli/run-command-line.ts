import { addDoctorCommand } from '../../modules/operations';
import type { Services } from '../../platform/services';
import {
  ignoreClosedPipes,
  processTerminal,
  type Terminal,
} from '../../platform/terminal/terminal';
import { environmentWithEnvFile } from '../settings/setting-reader';
import { readSettings } from '../settings/settings';
import { forwardCommand } from '../../platform/terminal/control-socket';
import { buildProgram, reportFailure, runProgram } from './program';

const loadSettings = () => readSettings(environmentWithEnvFile());

/** The `synchronia` command. Resolves to its exit code. */
export async function runCommandLine(args: string[]): Promise<number> {
  ignoreClosedPipes();
  const terminal = processTerminal();
  try {
    return (await runInServer(args, terminal)) ?? (await runHere(args, terminal));
  } catch (error) {
    return reportFailure(error, terminal);
  }
}

async function runInServer(args: string[], terminal: Terminal) {
  const isHelp =
    !args.length || args[0] === 'help' || args.includes('--help') || args.includes('-h');
  if (isHelp || args[0] === 'serve' || args[0] === 'doctor') return undefined;
  const { databaseUrl, dataDir } = loadSettings();
  return databaseUrl ? undefined : forwardCommand(dataDir, args, terminal);
}

async function runHere(args: string[], terminal: Terminal) {
  let opened: Services | undefined;
  // Loaded on demand, so that help and forwarded commands start quickly.
  const services = async () =>
    (opened ??= await (await import('../open-services')).openServices(loadSettings()));

  // An interrupt ends this process, which needs no signal.
  const program = buildProgram({ terminal, services, signal: new AbortController().signal });
  program
    .command('serve')
    .description('serve the web app and the API on one port')
    .action(async () => (await import('./serve')).serve(loadSettings(), terminal));
  addDoctorCommand(program, terminal, loadSettings);

  try {
    return await runProgram(program, args, terminal);
  } finally {
    await opened?.close();
  }
}
