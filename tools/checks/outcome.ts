import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { fromRoot } from '../bootstrap/workspace.mjs';

export interface Failure {
  /** The file and the test. */
  name: string;
  message: string;
}

/** What one step of `npm test` found. A check with no tests of its own counts as one. */
export interface Outcome {
  passed: number;
  failed: number;
  skipped: number;
  note?: string;
  failures?: Failure[];
}

const LISTED_FAILURES = 10;
const MESSAGE_LINES = 6;
const LINE_LENGTH = 200;

/** The output of a step's Nx target, which a cached run restores. */
export const outcomeFile = (step: string) => fromRoot('tmp/outcomes', `${step}.json`);

export const readOutcome = (file: string): Outcome | undefined =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;

/** How the command of a step's Nx target ends. */
export function endSuite(step: string, outcome: Outcome) {
  mkdirSync(dirname(outcomeFile(step)), { recursive: true });
  writeFileSync(outcomeFile(step), JSON.stringify(outcome));

  // Nx keeps every success, and a suite that could not run today may run tomorrow. It keeps no audit.
  const isSkipped = !outcome.passed && !outcome.failed && step !== 'audit';
  if (outcome.note) console.log(outcome.note);
  if (isSkipped) console.log('Skipped. Nx lists that as a failure, so that it is never cached.');
  process.exitCode = outcome.failed || isSkipped ? 1 : 0;
}

export const verdict = (isPassed: boolean): Outcome => ({
  passed: isPassed ? 1 : 0,
  failed: isPassed ? 0 : 1,
  skipped: 0,
});

/** A suite can crash, or find no tests, without any test failing. That too is a failure. */
export const suiteOutcome = (exitedWell: boolean, counts?: Outcome): Outcome =>
  counts && counts.passed + counts.failed + counts.skipped > 0
    ? { ...counts, failed: Math.max(counts.failed, exitedWell ? 0 : 1) }
    : verdict(false);

/** What `npm test` makes of a target's end. One that says why it could not run is no crash. */
export const stepOutcome = (endedWell: boolean, written?: Outcome): Outcome =>
  suiteOutcome(endedWell || Boolean(written?.note && !written.passed), written);

export const missingProgram = (note: string, env = process.env): Outcome =>
  env.REQUIRE_ALL === '1'
    ? { ...verdict(false), note }
    : { passed: 0, failed: 0, skipped: 1, note };

export function countsLine(outcomes: Outcome[]): string {
  const counts = (['passed', 'failed', 'skipped'] as const).map(
    (kind) => `${outcomes.reduce((sum, outcome) => sum + outcome[kind], 0)} ${kind}`,
  );
  return counts.join(', ');
}

/** Short enough for the end of a log, which is all that some CI services show. */
export function failureLines(outcomes: Outcome[]): string[] {
  const failures = outcomes.flatMap((outcome) => outcome.failures ?? []);
  const lines = failures.slice(0, LISTED_FAILURES).flatMap(({ name, message }) => [
    `FAIL  ${name}`,
    ...stripVTControlCharacters(message)
      .split('\n')
      .filter((line) => line.trim())
      .slice(0, MESSAGE_LINES)
      .map((line) => `      ${line.slice(0, LINE_LENGTH)}`),
  ]);
  const unlisted = failures.length - LISTED_FAILURES;
  return unlisted > 0 ? [...lines, `and ${unlisted} more`] : lines;
}
