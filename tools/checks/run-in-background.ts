import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runProcess } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { verdict } from './outcome';
import type { TimedOutcome } from './run-step';
import { scratchFolder } from './scratch-folder';

const SCRIPT = fromRoot('tools/checks/background-step-script.ts');

/** Runs steps in turn at the lowest priority, and holds back what they print. */
export async function runInBackground(names: string[]) {
  const folder = scratchFolder();
  const logFile = join(folder, 'log');
  const log = openSync(logFile, 'a');
  const outcomes = new Map<string, TimedOutcome>();
  for (const name of names) {
    const report = join(folder, `${name}.json`);
    await runProcess(process.execPath, ['--import=tsx', SCRIPT, name, report], {
      stdio: ['ignore', log, log],
      env: { TSX_TSCONFIG_PATH: fromRoot('tsconfig.base.json') },
    });
    const crashed = { ...verdict(false), seconds: 0 };
    outcomes.set(name, existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : crashed);
  }
  closeSync(log);
  return { outcomes, output: readFileSync(logFile, 'utf8') };
}
