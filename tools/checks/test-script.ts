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

type Options = Parameters<typeof runNx>[1];

/** As `nx-results.mjs` writes it. */
interface TaskResult {
  project: string;
  target: string;
  status: string;
  ms: number;
}

/** Each lane is groups of steps, and each group is one run of Nx. */
interface Stage {
  shown: string[][];
  beside: string[][];
}

const foldersIn = (parent: string) =>
  readdirSync(fromRoot(parent)).map((name) => `${parent}/${name}`);

/** Each of these steps is one project's `test` target. Any other is a target of its own. */
const PROJECTS = [...foldersIn('libs'), 'tools', ...foldersIn('apps')]
  .filter((folder) => existsSync(fromRoot(folder, 'jest.config.js')))
  .map((folder) => basename(folder));
const CHECKS = ['lint', 'format', 'types', 'unused'];
/** These mind being slowed. */
const LONE_SUITES = ['soak', 'pages'];
/** It waits much, and the checks take the core that it leaves. */
const OFFLINE = ['offline'];
/** Each of these wants one core at most. Nx runs two at a time. */
const LIGHT_SUITES =
  'audit budgets domain-package package services firebase firebase-web scanner'.split(' ');
const ON_POSTGRES = ['api-postgres'];
const CYPRESS = ['e2e', 'e2e-no-extras'];
const STORYBOOK = ['storybook'];

/** One after another. The two lanes of a stage run side by side, and fill each other's waits. */
const STAGES: Stage[] = [
  { shown: [CHECKS], beside: [OFFLINE] },
  { shown: [LIGHT_SUITES, PROJECTS, ON_POSTGRES], beside: [CYPRESS, STORYBOOK] },
  { shown: [LONE_SUITES], beside: [] },
];
const STEPS = STAGES.flatMap(({ shown, beside }) => [...shown, ...beside].flat());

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

for (const stage of STAGES) await runStage(stage);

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

/** What the second lane prints is held back until the end, unless it runs alone. */
async function runStage({ shown, beside }: Stage) {
  if (!shown.flat().some(isWanted)) return runLane(beside);
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'w');
  await Promise.all([runLane(shown), runLane(beside, { stdio: ['ignore', log, log] })]);
  closeSync(log);
  process.stdout.write(readFileSync(logFile));
}

async function runLane(groups: string[][], options: Options = {}) {
  for (const group of groups) await run(group, options);
}

async function run(group: string[], options: Options) {
  const steps = group.filter(isWanted);
  if (!steps.length) return;
  for (const step of steps) rmSync(outcomeFile(step), { force: true });
  const TASK_RESULTS_FILE = join(folder, `${steps[0]}.json`);
  const args = [
    ...['run-many', '-t', ...new Set(steps.map(targetOf))],
    ...(group === PROJECTS ? ['-p', ...steps] : []),
    ...(group === CHECKS && OFFLINE.some(isWanted) ? ['--parallel=1'] : []),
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
