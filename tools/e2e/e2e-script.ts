// `npm run e2e`, and the command of Nx's `e2e` targets.
import { Command } from 'commander';
import { SetupError } from '../bootstrap/workspace.mjs';
import { countsLine, endSuite } from '../checks/outcome';
import type { Choice } from './choose-specs';
import { runCypress } from './run-cypress';
import { signInOperator, stagingServer } from './staging-server';

const command = new Command('npm run e2e --')
  .description("Runs the specs. Other options are Cypress's own.")
  .option('--spec <paths>', 'only these specs')
  .option('--tag <names>', 'only the specs with any of these tags, such as smoke')
  .option('--shard <part>', 'only this part of the specs, such as 2/3')
  .option('--base-url <url>', 'use this staging server, with the token in OPERATOR_TOKEN')
  .option('--sign-in <link>', "print the token for an operator's link, and run nothing")
  .option('--open', "open Cypress's interactive runner")
  .allowUnknownOption()
  .allowExcessArguments()
  .parse();
const { baseUrl, signIn, open, ...choice } = command.opts<
  Choice & { baseUrl?: string; signIn?: string; open?: boolean }
>();

if (open && process.platform === 'linux' && !process.env.DISPLAY) {
  throw new SetupError('The interactive runner needs a screen, and DISPLAY is not set.');
}

if (signIn === undefined) {
  const outcome = await runCypress({
    ...choice,
    args: command.args,
    features: process.env.FEATURES,
    mode: open ? 'open' : 'run',
    server: baseUrl === undefined ? undefined : stagingServer(baseUrl),
  });
  if (!open && !outcome.note) console.log(countsLine([outcome]));
  endSuite(process.env.NX_TASK_TARGET_TARGET ?? 'e2e', outcome);
} else {
  console.log(await signInOperator(signIn));
}
