import type { DatabaseKind } from '@synchronia/testing';
import { runJest } from '../../checks/run-jest';
import type { Findings, Plan } from '../load/findings';
import { databaseRestarts } from './database-restarts';
import { followers } from './followers';
import { fullDisk } from './full-disk';
import { kills } from './kills';
import { leavers } from './leavers';
import { manySockets } from './many-sockets';
import { replicas } from './replicas';

interface SoakCase {
  needs?: 'postgres' | 'mounts';
  run(plan: Plan): Promise<Findings>;
}

const onBothDatabases = (
  name: string,
  run: (kind: DatabaseKind, plan: Plan) => Promise<Findings>,
): [string, SoakCase][] => [
  [`${name}-embedded`, { run: (plan) => run('embedded', plan) }],
  [`${name}-postgres`, { needs: 'postgres', run: (plan) => run('postgres', plan) }],
];

/** The longest come first, so that a run side by side ends soonest. */
export const CASES = new Map<string, SoakCase>([
  ...onBothDatabases('sockets', manySockets),
  ...onBothDatabases('kills', kills),
  ['full-disk', { needs: 'mounts', run: fullDisk }],
  ['replicas', { needs: 'postgres', run: replicas }],
  ['database-restarts', { needs: 'postgres', run: databaseRestarts }],
  ...onBothDatabases('leavers', leavers),
  ...onBothDatabases('followers', followers),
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
  const only = ['(bad-input|fuzz)\\.test'];
  const { passed, failed } = await runJest('apps/api/jest.config.js', env, { only });
  return {
    faults: failed ? [`${failed} tests failed. Jest's report is above.`] : [],
    figures: { FUZZ_RUNS: runs, 'tests passed': passed },
  };
}
