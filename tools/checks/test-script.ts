// `npm test`: hands its steps to Nx, and sums up what their targets found.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, rmSync } from 'node:fs';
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
/** These keep both cores busy, or mind being slowed. */
const BUSY_SUITES = ['soak', 'pages', 'storybook', 'offline'];
/** These keep about one core busy, as Cypress does. */
const LIGHT_SUITES =
  'audit budgets domain-package package services firebase firebase-web scanner'.split(' ');
const ON_POSTGRES = ['api-postgres'];
const CYPRESS = ['e2e', 'e2e-no-extras'];
const STEPS = [...CHECKS, ...PROJECTS, ...ON_POSTGRES, ...BUSY_SUITES, ...LIGHT_SUITES, ...CYPRESS];

/** One ESLint for every project loads and warms up once, where one for each does so every time. */
const TARGETS: Record<string, string> = { types: 'typecheck', lint: 'lint-all' };
const targetOf = (step: string) => (PROJECTS.includes(step) ? 'test' : (TARGETS[step] ?? step));

const named = process.argv.slice(2);
const unknown = named.find((step) => !STEPS.includes(step));
if (unknown !== undefined) {
  throw new SetupError(`There is no step "${unknown}". Choose from: ${STEPS.join(' ')}`);
}
const isWanted = (step: string) => !named.length || named.includes(step);

const OPTIMISE_LESS = JSON.stringify(fromRoot('libs/testing/jest/optimise-less.cjs'));
const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --require=${OPTIMISE_LESS}`;

const folder = scratchFolder();
const results: TaskResult[] = [];

await runBeside([CHECKS, LIGHT_SUITES, PROJECTS, ON_POSTGRES], CYPRESS);
await run(BUSY_SUITES);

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

/** Runs `groups` in turn, and `others` meanwhile. What those print is held back until the end. */
async function runBeside(groups: string[][], others: string[]) {
  if (!groups.flat().some(isWanted)) return run(others);
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'w');
  const beside = run(others, { stdio: ['ignore', log, log] });
  for (const group of groups) await run(group);
  await beside;
  closeSync(log);
  process.stdout.write(readFileSync(logFile));
}

/** One run of Nx. */
async function run(group: string[], options: Parameters<typeof runNx>[1] = {}) {
  const steps = group.filter(isWanted);
  if (!steps.length) return;
  for (const step of steps) rmSync(outcomeFile(step), { force: true });
  const TASK_RESULTS_FILE = join(folder, `${steps[0]}.json`);
  const args = [
    ...['run-many', '-t', ...new Set(steps.map(targetOf))],
    ...(group === PROJECTS ? ['-p', ...steps] : []),
    '--outputStyle=stream-without-prefixes',
    // A suite asks for its build itself, under the lock that `npm start` respects.
    '--excludeTaskDependencies',
  ];
  await runNx(args, {
    env: { NODE_OPTIONS, TASK_RESULTS_FILE, TEST_DATABASE: undefined, FEATURES: undefined },
    ...options,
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
