import type { DatabaseKind } from '@synchronia/testing';
import { runJest } from '../../checks/run-jest';
import type { Findings, Plan } from '../load/findings';

interface SoakCase {
  needs?: 'postgres' | 'mounts';
  /** Loads on demand, since each case has a process of its own. */
  run(plan: Plan): Promise<Findings>;
}

const onBothDatabases = (
  name: string,
  load: () => Promise<(kind: DatabaseKind, plan: Plan) => Promise<Findings>>,
): [string, SoakCase][] => [
  [`${name}-embedded`, { run: async (plan) => (await load())('embedded', plan) }],
  [
    `${name}-postgres`,
    { needs: 'postgres', run: async (plan) => (await load())('postgres', plan) },
  ],
];

/** The longest come first, so that a run side by side ends soonest. */
export const CASES = new Map<string, SoakCase>([
  ...onBothDatabases('sockets', async () => (await import('./many-sockets')).manySockets),
  ...onBothDatabases('kills', async () => (await import('./kills')).kills),
  [
    'full-disk',
    { needs: 'mounts', run: async (plan) => (await import('./full-disk')).fullDisk(plan) },
  ],
  [
    'replicas',
    { needs: 'postgres', run: async (plan) => (await import('./replicas')).replicas(plan) },
  ],
  [
    'database-restarts',
    {
      needs: 'postgres',
      run: async (plan) => (await import('./database-restarts')).databaseRestarts(plan),
    },
  ],
  ...onBothDatabases('leavers', async () => (await import('./leavers')).leavers),
  ...onBothDatabases('followers', async () => (await import('./followers')).followers),
  ['fuzz', { run: fuzz }],
]);

/** The API's own suite has the small fuzz, and a few seconds of sockets are alike on either database. */
export const SHORT_CASES = [...CASES.keys()].filter(
  (name) => !['fuzz', 'sockets-embedded'].includes(name),
);

/** The API suite's fuzz of every route and of the import readers, at a larger size. */
async function fuzz({ seed, isShort }: Plan): Promise<Findings> {
  const runs = isShort ? 150 : 1500;
  const env = { FUZZ_RUNS: String(runs), FUZZ_SEED: seed, TEST_DATABASE: 'embedded' };
  const only = '(bad-input|fuzz)\\.test';
  const { passed, failed } = await runJest('apps/api/jest.config.js', env, { only });
  return {
    faults: failed ? [`${failed} tests failed. Jest's report is above.`] : [],
    figures: { FUZZ_RUNS: runs, 'tests passed': passed },
  };
}
