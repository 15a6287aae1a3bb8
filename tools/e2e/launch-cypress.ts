import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Installation } from '@synchronia/testing';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { FEED, LANDING } from '../budgets/first-screens';
import { neededScripts } from '../budgets/weigh-scripts';

/** As the specs' tasks read it. Only the run's own server has a `site` and a `logFile`. */
interface Target {
  baseUrl: string;
  features: string;
  operatorToken?: string;
  site?: Installation;
  logFile?: string;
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

/**
 * `folder` is the run's own, with a copy of the build. `args` start with `run` or `open`.
 * Resolves to whether Cypress ended well.
 */
export function launchCypress(
  target: Target,
  folder: string,
  [mode = 'run', ...args]: string[],
  env: NodeJS.ProcessEnv = {},
) {
  writeFileSync(join(folder, 'target.json'), JSON.stringify(target));

  // Drawing the list of commands, which nobody watches, slows every step of a test.
  const modeArgs = mode === 'open' ? ['--e2e'] : ['--no-runner-ui'];
  const project = ['-P', fromRoot('apps/web-e2e')];
  return runInstalled('cypress/bin/cypress', [mode, ...project, ...modeArgs, ...args], {
    env: {
      ...env,
      CYPRESS_BASE_URL: target.baseUrl,
      CYPRESS_budgetedScripts: JSON.stringify(budgetedScripts(folder)),
      E2E_FOLDER: folder,
    },
  });
}
