// The command of each Nx target that is more than one program's run.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPostgres } from '@synchronia/testing';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import { checkBudgets } from '../budgets/check-budgets';
import { checkDomainPackage } from '../domain-package/check-domain-package';
import { checkFirebase, checkFirebaseInBrowser } from '../firebase/run-firebase-suite';
import { checkOffline } from '../offline/run-offline-suite';
import { checkPackage } from '../package/check-package';
import { checkPages } from '../pages/run-pages-suite';
import { checkStorybook } from '../storybook/run-storybook';
import { checkScanner } from '../till/run-scanner-suite';
import { auditDependencies } from './audit-dependencies';
import { endSuite, missingProgram, type Outcome, verdict } from './outcome';
import { findServices, NO_POSTGRES } from './programs';
import { runJest } from './run-jest';

const SUITES: Record<string, () => Promise<Outcome>> = {
  audit: auditDependencies,
  'api-postgres': checkApiOnPostgres,
  'domain-package': checkDomainPackage,
  services: checkServices,
  // On demand, since its cases load the image library and both database drivers.
  soak: async () => (await import('../soak/run-soak')).checkSoak(),
  firebase: checkFirebase,
  'firebase-web': checkFirebaseInBrowser,
  pages: checkPages,
  storybook: checkStorybook,
  offline: checkOffline,
  scanner: checkScanner,
  budgets: checkBudgets,
  package: checkPackage,
};

const [name = ''] = process.argv.slice(2);
const suite = SUITES[name];
if (!suite) throw new SetupError(`There is no suite named "${name}".`);
process.env.JEST_JUNIT_OUTPUT_NAME = `${name}.xml`;
endSuite(name, await suite().catch(asFailure));

function asFailure(error: unknown): Outcome {
  if (!(error instanceof SetupError)) console.error(error);
  return { ...verdict(false), note: error instanceof Error ? error.message : String(error) };
}

/** A test file that imports no reader of the choice of database would only repeat the `api` step. */
async function checkApiOnPostgres() {
  if (!findPostgres()) return missingProgram(NO_POSTGRES);
  const readers = readdirSync(fromRoot('apps/api/src'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((file) => /TEST_(DATABASE|POSTGRES_URL)/.test(readFileSync(file, 'utf8')));
  const only = ['--findRelatedTests', ...readers];
  return runJest('apps/api/jest.config.js', { TEST_DATABASE: 'postgres' }, { only });
}

/** The server against a real S3 store, mail server and proxy. */
async function checkServices() {
  const programs = findServices();
  if (!Object.values(programs).every(Boolean)) {
    return missingProgram(
      'SeaweedFS, Mailpit or Caddy is not installed: put weed, mailpit and caddy on PATH, or install them as .ci/run does',
    );
  }
  const env = { ...programs, TEST_DATABASE: 'embedded' };
  return runJest('tools/services/jest.config.js', env, { offline: true });
}
