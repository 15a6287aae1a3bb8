import { Command } from 'commander';
import { SetupError } from '../bootstrap/workspace.mjs';
import { countsLine } from '../checks/outcome';
import { runCypress } from './run-cypress';
import { runningServer } from './running-server';

const command = new Command('npm run e2e --')
  .description("Runs the specs. Other options, such as --spec, are Cypress's own.")
  .option('--base-url <url>', 'use this running server, whose DATA_DIR must be set')
  .option('--open', "open Cypress's interactive runner")
  .allowUnknownOption()
  .allowExcessArguments()
  .parse();
const { baseUrl, open } = command.opts<{ baseUrl?: string; open?: boolean }>();

if (open && process.platform === 'linux' && !process.env.DISPLAY) {
  throw new SetupError('The interactive runner needs a screen, and DISPLAY is not set.');
}

const outcome = await runCypress(command.args, undefined, {
  mode: open ? 'open' : 'run',
  server: baseUrl === undefined ? undefined : runningServer(baseUrl),
});
if (outcome.note || !open) console.log(outcome.note ?? countsLine([outcome]));
process.exitCode = outcome.passed > 0 && outcome.failed === 0 ? 0 : 1;
