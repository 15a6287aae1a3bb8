import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { findPostgres } from '../../apps/api/src/testing/private-postgres.js';
import { runInstalled, runNx } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { checkBudgets } from '../budgets/check-budgets';
import { checkDomainPackage } from '../domain-package/check-domain-package';
import { runCypress } from '../e2e/run-cypress';
import { checkFirebase, checkFirebaseInBrowser } from '../firebase/run-firebase-suite';
import { checkOffline } from '../offline/run-offline-suite';
import { checkPackage } from '../package/check-package';
import { checkSoak } from '../soak/run-soak';
import { auditDependencies } from './audit-dependencies';
import { checkServices } from './check-services';
import { missingProgram, type Outcome, verdict } from './outcome';
import { runJest } from './run-jest';

type Step = () => Promise<Outcome>;

const onEveryProject = (target: string) => runNx(['run-many', '-t', target, '--skip-nx-cache']);
const foldersIn = (parent: string) =>
  readdirSync(fromRoot(parent)).map((name) => `${parent}/${name}`);

async function lint() {
  const projects = await onEveryProject('lint');
  const rootFiles = await runInstalled('eslint/bin/eslint.js', ['--max-warnings=0', '*.{js,mjs}']);
  return verdict(projects && rootFiles);
}

const KNIP_ARGS = ['--config=tools/checks/knip.jsonc', '--tsConfig=tsconfig.base.json'];

const jestSteps = [...foldersIn('libs'), 'tools', ...foldersIn('apps')]
  .filter((project) => existsSync(fromRoot(project, 'jest.config.js')))
  .map((project): [string, Step] => [
    basename(project),
    () => runJest(`${project}/jest.config.js`, { TEST_DATABASE: 'embedded' }),
  ]);

const apiOnPostgres: Step = async () =>
  findPostgres()
    ? runJest('apps/api/jest.config.js', { TEST_DATABASE: 'postgres' })
    : missingProgram(
        'PostgreSQL is not installed: `apt-get install postgresql`, or put initdb on PATH',
      );

// The screens that must work with every extra switched off.
const CORE_FOLDERS =
  'auth businesses community deals explore favorites notifications profile region shell';
const coreSpecs = [...CORE_FOLDERS.split(' ').map((folder) => `${folder}/*`), 'main-journey'].map(
  (name) => fromRoot(`apps/web-e2e/src/${name}.cy.ts`),
);

/** Cypress leaves about a quarter of two cores idle. These steps can run slowly, and use it. */
export const BESIDE_CYPRESS = 'lint format types unused domain-package package'.split(' ');

export const STEPS = new Map<string, Step>([
  ['lint', lint],
  ['format', () => runInstalled('prettier/bin/prettier.cjs', ['--check', '.']).then(verdict)],
  ['types', () => onEveryProject('typecheck').then(verdict)],
  ['unused', () => runInstalled('knip/bin/knip.js', KNIP_ARGS).then(verdict)],
  ['audit', auditDependencies],
  ...jestSteps,
  ['api-postgres', apiOnPostgres],
  ['domain-package', checkDomainPackage],
  ['services', checkServices],
  ['soak', checkSoak],
  ['firebase', checkFirebase],
  ['firebase-web', checkFirebaseInBrowser],
  ['offline', checkOffline],
  ['budgets', checkBudgets],
  ['package', checkPackage],
  ['e2e', () => runCypress([], 'all')],
  ['e2e-no-extras', () => runCypress(['--spec', coreSpecs.join()], 'none')],
]);
