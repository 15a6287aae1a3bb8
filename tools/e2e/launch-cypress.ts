import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { budgetedScripts } from './budgeted-scripts';
import { commandIn, type ServerUnderTest } from './server-under-test';

/** `args` start with `run` or `open`. Resolves to whether Cypress ended well. */
export function launchCypress(
  { baseUrl, folder, settings }: ServerUnderTest,
  [mode = 'run', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
) {
  const server = { command: commandIn(folder), settings };
  writeFileSync(join(folder, 'server.json'), JSON.stringify(server));

  // Drawing the list of commands, which nobody watches, slows every step of a test.
  const modeArgs = mode === 'open' ? ['--e2e'] : ['--no-runner-ui'];
  const project = ['-P', fromRoot('apps/web-e2e')];
  return runInstalled('cypress/bin/cypress', [mode, ...project, ...modeArgs, ...args], {
    env: {
      ...env,
      CYPRESS_BASE_URL: baseUrl,
      CYPRESS_budgetedScripts: JSON.stringify(budgetedScripts(folder)),
      E2E_FOLDER: folder,
    },
  });
}
