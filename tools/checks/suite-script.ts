// The command of each Nx target that is more than one program's run.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findPostgres } from '@synchronia/testing';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import { checkBudgets } from '../budgets/check-budgets';
import { checkDomainPackage } from '../domain-package/check-domain-package';
import { runCypress } from '../e2e/run-cypress';
import { checkFirebase, checkFirebaseInBrowser } from '../firebase/run-firebase-suite';
import { checkOffline } from '../offline/run-offline-suite';
import { checkPackage } from '../package/check-package';
import { checkPages } from '../pages/run-pages-suite';
import { checkScanner } from '../till/run-scanner-suite';
import { auditDependencies } from './audit-dependencies';
import { missingProgram, type Outcome, outcomeFile, verdict } from './outcome';
import { findServices, NO_POSTGRES } from './programs';
import { runJest } from './run-jest';

// The screens that must work with every extra switched off.
const CORE_FOLDERS =
  'auth businesses community deals explore favorites notifications profile region shell';
const CORE_SPECS = [...CORE_FOLDERS.split(' ').map((folder) => `${folder}/*`), 'main-journey'].map(
  (name) => fromRoot(`apps/web-e2e/src/${name}.cy.ts`),
);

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
  offline: checkOffline,
  scanner: checkScanner,
  budgets: checkBudgets,
  package: checkPackage,
  e2e: () => runCypress([], 'all'),
  'e2e-no-extras': () => runCypress(['--spec', CORE_SPECS.join()], 'none'),
};

const [name = ''] = process.argv.slice(2);
const suite = SUITES[name];
if (!suite) throw new SetupError(`There is no suite named "${name}".`);
const outcome = await suite().catch(asFailure);
mkdirSync(dirname(outcomeFile(name)), { recursive: true });
writeFileSync(outcomeFile(name), JSON.stringify(outcome));

// Nx keeps every success, and a suite that could not run today may run tomorrow. It keeps no audit.
const isSkipped = !outcome.passed && !outcome.failed && name !== 'audit';
if (outcome.note) console.log(outcome.note);
if (isSkipped) console.log('Skipped. Nx lists that as a failure, so that it is never cached.');
process.exitCode = outcome.failed || isSkipped ? 1 : 0;

function asFailure(error: unknown): Outcome {
  if (!(error instanceof SetupError)) console.error(error);
  return { ...verdict(false), note: error instanceof Error ? error.message : String(error) };
}

async function checkApiOnPostgres() {
  if (!findPostgres()) return missingProgram(NO_POSTGRES);
  return runJest('apps/api/jest.config.js', { TEST_DATABASE: 'postgres' });
}

/** The server against a real S3 store, mail server and proxy. */
async function checkServices() {
  const programs = findServices();
  if (!Object.values(programs).every(Boolean)) {
    return missingProgram(
      'SeaweedFS, Mailpit or Caddy is not installed: put weed, mailpit and caddy on PATH, or see docs/testing.md',
    );
  }
  const env = { ...programs, TEST_DATABASE: 'embedded' };
  return runJest('tools/services/jest.config.js', env, { offline: true });
}
