// @ts-check
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { ROOT } from '../bootstrap/workspace.mjs';

/** @typedef {Awaited<ReturnType<typeof import('jest').runCLI>>['results']} Run */

/** A Jest reporter. It writes the run's `Outcome` to the file that `OUTCOME_FILE` names, if any. */
export default class JestOutcome {
  /**
   * @param {unknown} _
   * @param {Run} run
   */
  onRunComplete(_, run) {
    if (!process.env.OUTCOME_FILE) return;
    const file = resolve(ROOT, process.env.OUTCOME_FILE);
    const outcome = {
      passed: run.numPassedTests,
      failed: run.numFailedTests,
      skipped: run.numPendingTests + run.numTodoTests,
      failures: run.testResults.flatMap(failuresIn),
    };
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, JSON.stringify(outcome));
  }
}

/** @param {Run['testResults'][number]} result */
function failuresIn({ testFilePath, testResults, failureMessage }) {
  const file = relative(ROOT, testFilePath);
  const tests = testResults
    .filter(({ status }) => status === 'failed')
    .map((test) => ({
      name: `${file}: ${test.fullName}`,
      message: test.failureMessages.join('\n'),
    }));
  // A file that does not load, or whose last hook fails, has a message and no failed test.
  return tests.length || !failureMessage?.trim()
    ? tests
    : [{ name: file, message: failureMessage }];
}
