#!/usr/bin/env node
import { environmentWithEnvFile } from './app/settings/setting-reader';
import { readSettings } from './app/settings/settings';
import { forwardCommand } from './platform/terminal/control-socket';
import { ignoreClosedPipes, processTerminal, reportFailure } from './platform/terminal/terminal';

const args = process.argv.slice(2);
const terminal = processTerminal();
const loadSettings = () => readSettings(environmentWithEnvFile());

/** A running server holds the embedded database. Undefined when the command is not for one. */
async function runInServer() {
  const isHelp =
    !args.length || args[0] === 'help' || args.includes('--help') || args.includes('-h');
  if (isHelp || args[0] === 'serve' || args[0] === 'doctor') return undefined;
  const { databaseUrl, dataDir } = loadSettings();
  return databaseUrl ? undefined : forwardCommand(dataDir, args, terminal);
}

ignoreClosedPipes();
try {
  // The modules are loaded on demand, so that a forwarded command starts quickly.
  process.exitCode =
    (await runInServer()) ??
    (await (await import('./app/cli/run-here')).runHere(args, terminal, loadSettings));
} catch (error) {
  process.exitCode = reportFailure(error, terminal);
}
