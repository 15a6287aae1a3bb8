import { runJest } from '../../checks/run-jest';
import type { Findings, Plan } from './soak-case';

/** The API suite's fuzz of every route and of the import readers, at a larger size. */
export async function fuzz({ seed, isShort }: Plan): Promise<Findings> {
  const runs = isShort ? 150 : 1500;
  const env = { FUZZ_RUNS: String(runs), FUZZ_SEED: seed, TEST_DATABASE: 'embedded' };
  const only = '(bad-input|fuzz)\\.test';
  const { passed, failed } = await runJest('apps/api/jest.config.js', env, { only });
  return {
    faults: failed ? [`${failed} tests failed. Jest's report is above.`] : [],
    figures: { FUZZ_RUNS: runs, 'tests passed': passed },
  };
}
