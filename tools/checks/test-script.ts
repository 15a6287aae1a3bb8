// `npm test`: hands its steps to Nx, and sums up what their targets found.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { constants } from 'node:os';
import { basename, join } from 'node:path';
import { scratchFolder, writeJunit } from '@synchronia/testing';
import { runNx } from '../bootstrap/run-process.mjs';
import { fromRoot, SetupError } from '../bootstrap/workspace.mjs';
import {
  countsLine,
  failureLines,
  outcomeFile,
  readOutcome,
  stepOutcome,
  verdict,
} from './outcome';

/** As `nx-results.mjs` writes it. */
interface TaskResult {
  project: string;
  target: string;
  status: string;
  ms: number;
}

const foldersIn = (parent: string) =>
  readdirSync(fromRoot(parent)).map((name) => `${parent}/${name}`);

/** Each of these steps is one project's `test` target. Any other is a target of its own. */
const PROJECTS = [...foldersIn('libs'), 'tools', ...foldersIn('apps')]
  .filter((folder) => existsSync(fromRoot(folder, 'jest.config.js')))
  .map((folder) => basename(folder));
const CHECKS = ['lint', 'format', 'types', 'unused'];
const PACKAGES = ['domain-package', 'package'];
const SUITES =
  'audit api-postgres services soak firebase firebase-web pages storybook offline scanner budgets'.split(
    ' ',
  );
const CYPRESS = ['e2e', 'e2e-no-extras'];
const STEPS = [...CHECKS, ...PROJECTS, ...SUITES, ...PACKAGES, ...CYPRESS];

const targetOf = (step: string) =>
  PROJECTS.includes(step) ? 'test' : step === 'types' ? 'typecheck' : step;

const named = process.argv.slice(2);
const unknown = named.find((step) => !STEPS.includes(step));
if (unknown !== undefined) {
  throw new SetupError(`There is no step "${unknown}". Choose from: ${STEPS.join(' ')}`);
}
const isWanted = (step: string) => !named.length || named.includes(step);

const folder = scratchFolder();
const results: TaskResult[] = [];

if (isWanted('e2e')) {
  await run(PROJECTS);
  await run(SUITES);
  // Cypress leaves about a quarter of two cores idle. These steps can run slowly, and use it.
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'a');
  await Promise.all([run(CYPRESS), run([...CHECKS, ...PACKAGES], log)]);
  closeSync(log);
  process.stdout.write(readFileSync(logFile));
} else {
  for (const steps of [CHECKS, PROJECTS, [...SUITES, ...PACKAGES, ...CYPRESS]]) await run(steps);
}

const outcomes = STEPS.filter(isWanted).map(summarise);
console.log(['', ...failureLines(outcomes)].join('\n'));
for (const { step, time, ...outcome } of outcomes) {
  console.log(`${step.padEnd(16)}${countsLine([outcome])} ${time}`);
  if (outcome.note) console.log(`${''.padEnd(16)}${outcome.note}`);
}
// Some steps, such as lint and the budgets, have no tests of their own to report.
writeJunit(
  'steps',
  outcomes.map(({ step, ms, ...outcome }) => ({
    name: step,
    ms,
    isSkipped: !outcome.passed,
    failure: outcome.failed ? (outcome.note ?? failureLines([outcome]).join('\n')) : undefined,
  })),
);
console.log(`\n${countsLine(outcomes)}`);
process.exitCode = outcomes.some(({ failed }) => failed) ? 1 : 0;

/** One run of Nx. Given a `log`, it runs at the lowest priority and writes there. */
async function run(group: string[], log?: number) {
  const steps = group.filter(isWanted);
  if (!steps.length) return;
  for (const step of steps) rmSync(outcomeFile(step), { force: true });
  const TASK_RESULTS_FILE = join(folder, `${steps[0]}.json`);
  const args = [
    ...['run-many', '-t', ...new Set(steps.map(targetOf))],
    ...(group === PROJECTS ? ['-p', ...steps] : []),
    ...(log ? ['--parallel=1'] : ['--outputStyle=stream-without-prefixes']),
    // A suite asks for its build itself, under the lock that `npm start` respects.
    '--excludeTaskDependencies',
  ];
  await runNx(args, {
    env: { TASK_RESULTS_FILE, TEST_DATABASE: undefined, FEATURES: undefined },
    ...(log && { stdio: ['ignore', log, log], priority: constants.priority.PRIORITY_LOW }),
  });
  if (!existsSync(TASK_RESULTS_FILE)) return;
  results.push(...JSON.parse(readFileSync(TASK_RESULTS_FILE, 'utf8')));
}

function summarise(step: string) {
  const tasks = results.filter(
    ({ project, target }) => target === targetOf(step) && (target !== 'test' || project === step),
  );
  const isCached = ({ status }: TaskResult) => status.includes('cache');
  const endedWell =
    tasks.length > 0 && tasks.every((task) => task.status === 'success' || isCached(task));
  const ms = tasks.reduce((sum, task) => sum + task.ms, 0);
  const time =
    endedWell && tasks.every(isCached) ? 'from the cache' : `in ${Math.round(ms / 1000)} s`;
  const outcome = CHECKS.includes(step)
    ? verdict(endedWell)
    : stepOutcome(endedWell, readOutcome(outcomeFile(step)));
  return { step, time, ms, ...outcome };
}
