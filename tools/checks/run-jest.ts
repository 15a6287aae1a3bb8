import { existsSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { runProcess } from '../bootstrap/run-process.mjs';
import { fromRoot, ROOT } from '../bootstrap/workspace.mjs';
import { canCutNetwork, loopbackOnly } from '../e2e/loopback-only';
import { type Failure, type Outcome, suiteOutcome } from './outcome';
import { scratchFolder } from './scratch-folder';

interface FileReport {
  name: string;
  status: string;
  message: string;
  assertionResults: { fullName: string; status: string; failureMessages: string[] }[];
}

interface Report extends Record<`num${'Passed' | 'Failed' | 'Pending' | 'Todo'}Tests`, number> {
  testResults: FileReport[];
}

interface Options {
  /** A pattern for the test files' paths. */
  only?: string;
  /** Leaves the tests only loopback, where the system allows that. */
  offline?: boolean;
}

export async function runJest(
  config: string,
  env: NodeJS.ProcessEnv = {},
  { only, offline }: Options = {},
): Promise<Outcome> {
  const reportFile = join(scratchFolder(), 'report.json');
  const args = ['-c', config, '--ci', '--maxWorkers=2', '--json', `--outputFile=${reportFile}`];
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --experimental-vm-modules --disable-warning=ExperimentalWarning`;
  const jest = [fromRoot('node_modules/jest/bin/jest.js'), ...args, ...(only ? [only] : [])];
  const options = { env: { NODE_OPTIONS, NODE_ENV: 'test', ...env } };
  const exitedWell =
    offline && canCutNetwork()
      ? await runProcess('unshare', loopbackOnly([process.execPath, ...jest]), options)
      : await runProcess(process.execPath, jest, options);
  if (!existsSync(reportFile)) return suiteOutcome(false);

  const report: Report = JSON.parse(readFileSync(reportFile, 'utf8'));
  return suiteOutcome(exitedWell, {
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests + report.numTodoTests,
    failures: report.testResults.flatMap(failuresIn),
  });
}

/** A file that does not load, or whose last hook fails, has a message and no failed test. */
function failuresIn({ name, status, message, assertionResults }: FileReport): Failure[] {
  if (status !== 'failed') return [];
  const file = relative(ROOT, name);
  const tests = assertionResults
    .filter((test) => test.status === 'failed')
    .map((test) => ({
      name: `${file}: ${test.fullName}`,
      message: test.failureMessages.join('\n'),
    }));
  return tests.length ? tests : [{ name: file, message }];
}
