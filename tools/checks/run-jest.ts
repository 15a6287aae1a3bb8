import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { runProcess } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import { canCutNetwork, loopbackOnly } from '../e2e/loopback-only';
import { type Outcome, readOutcome, suiteOutcome } from './outcome';

interface Options {
  /** Jest's arguments that choose the test files, such as a pattern for their paths. */
  only?: string[];
  /** Leaves the tests only loopback, where the system allows that. */
  offline?: boolean;
}

export async function runJest(
  config: string,
  env: NodeJS.ProcessEnv = {},
  { only = [], offline }: Options = {},
): Promise<Outcome> {
  const OUTCOME_FILE = join(scratchFolder(), 'outcome.json');
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --experimental-vm-modules --disable-warning=ExperimentalWarning`;
  const jest = [fromRoot('node_modules/jest/bin/jest.js'), '-c', config, '--ci', ...only];
  const options = { env: { NODE_OPTIONS, NODE_ENV: 'test', OUTCOME_FILE, ...env } };
  const exitedWell =
    offline && canCutNetwork()
      ? await runProcess('unshare', loopbackOnly([process.execPath, ...jest]), options)
      : await runProcess(process.execPath, jest, options);
  return suiteOutcome(exitedWell, readOutcome(OUTCOME_FILE));
}
