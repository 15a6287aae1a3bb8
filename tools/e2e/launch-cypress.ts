import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation } from '@synchronia/testing';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { FEED, LANDING } from '../budgets/first-screens';
import { neededScripts } from '../budgets/weigh-scripts';

export interface ServerUnderTest {
  baseUrl: string;
  /** The run's scratch folder, with a copy of the build. */
  folder: string;
  /** What `synchronia` needs to reach this server's data. */
  settings: Installation['settings'];
}

/** No spec may ask a real tile server. `cy.serveTiles` answers at this address. */
export const testTilesAt = (baseUrl: string) => `${baseUrl}/test-tiles/{z}/{x}/{y}.svg`;

/** The scripts of each first screen, in the copy of the build that is in `folder`. */
export function budgetedScripts(folder: string) {
  const manifest = JSON.parse(
    readFileSync(join(folder, 'dist/apps/web/.vite/manifest.json'), 'utf8'),
  );
  return {
    landing: neededScripts(manifest, LANDING.entries),
    feed: neededScripts(manifest, FEED.entries),
  };
}

/** `args` start with `run` or `open`. Resolves to whether Cypress ended well. */
export function launchCypress(
  { baseUrl, folder, settings }: ServerUnderTest,
  [mode = 'run', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
) {
  const server = { product: folder, settings };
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
