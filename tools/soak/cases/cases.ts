import type { Findings, Plan } from './soak-case';

interface SoakCase {
  needs?: 'postgres' | 'mounts';
  /** Loads on demand, since each case has a process of its own. */
  run(plan: Plan): Promise<Findings>;
}

/** The longest come first, so that a run side by side ends soonest. */
export const CASES = new Map<string, SoakCase>([
  [
    'sockets-embedded',
    { run: async (plan) => (await import('./many-sockets')).manySockets('embedded', plan) },
  ],
  [
    'sockets-postgres',
    {
      needs: 'postgres',
      run: async (plan) => (await import('./many-sockets')).manySockets('postgres', plan),
    },
  ],
  ['kills-embedded', { run: async (plan) => (await import('./kills')).kills('embedded', plan) }],
  [
    'kills-postgres',
    { needs: 'postgres', run: async (plan) => (await import('./kills')).kills('postgres', plan) },
  ],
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
  ['fuzz', { run: async (plan) => (await import('./fuzz')).fuzz(plan) }],
]);

/** The API's own suite has the small fuzz, and a few seconds of sockets are alike on either database. */
export const SHORT_CASES = [...CASES.keys()].filter(
  (name) => !['fuzz', 'sockets-embedded'].includes(name),
);
