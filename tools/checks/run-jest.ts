import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInstalled } from '../bootstrap/run-process.mjs';
import { type Outcome, suiteOutcome } from './outcome';
import { scratchFolder } from './scratch-folder';

type Report = Record<`num${'Passed' | 'Failed' | 'Pending' | 'Todo'}Tests`, number>;

export async function runJest(config: string, env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const reportFile = join(scratchFolder(), 'report.json');
  const args = ['-c', config, '--ci', '--maxWorkers=2', '--json', `--outputFile=${reportFile}`];
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --experimental-vm-modules --disable-warning=ExperimentalWarning`;
  const exitedWell = await runInstalled('jest/bin/jest.js', args, {
    env: { NODE_OPTIONS, NODE_ENV: 'test', ...env },
  });
  if (!existsSync(reportFile)) return suiteOutcome(false);

  const report: Report = JSON.parse(readFileSync(reportFile, 'utf8'));
  return suiteOutcome(exitedWell, {
    passed: report.numPassedTests,
    failed: report.numFailedTests,
    skipped: report.numPendingTests + report.numTodoTests,
  });
}
