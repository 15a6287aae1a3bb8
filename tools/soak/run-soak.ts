import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  emptyCluster,
  findPostgres,
  type JunitCase,
  scratchFolder,
  writeJunit,
} from '@synchronia/testing';
import { runProcess } from '../bootstrap/run-process.mjs';
import { type Failure, missingProgram, type Outcome, verdict } from '../checks/outcome';
import { NO_POSTGRES } from '../checks/programs';
import { copyOfBuild } from '../rig/copy-of-build';
import { CASES, SHORT_CASES } from './cases/cases';
import type { Plan } from './load/findings';
import { bundleCases } from './rig/bundle-cases';
import { canMount, withOwnMounts } from './rig/small-disk';

export interface SoakOptions extends Omit<Plan, 'product'> {
  names: string[];
  /** How many cases run side by side. */
  jobs: number;
}

export const DEFAULT_SEED = '2031';

/** Each case prints its own verdict. */
export async function runSoak({ names, jobs, ...options }: SoakOptions): Promise<Outcome> {
  const product = await copyOfBuild('api');
  const script = await bundleCases(product);
  await emptyCluster();

  const waiting = [...names];
  const failures: Failure[] = [];
  const total: Outcome = { passed: 0, failed: 0, skipped: 0, failures };
  const cases: JunitCase[] = [];
  async function work() {
    for (let name; (name = waiting.shift());) {
      const began = Date.now();
      const outcome = await runCase(script, name, { ...options, product });
      const failure = outcome.failed
        ? (outcome.failures?.[0]?.message ?? outcome.note ?? '')
        : undefined;
      cases.push({ name, ms: Date.now() - began, isSkipped: outcome.skipped > 0, failure });
      for (const kind of ['passed', 'failed', 'skipped'] as const) total[kind] += outcome[kind];
      failures.push(...(outcome.failures ?? []));
      if (!outcome.note) continue;
      total.note = outcome.note;
      console.log(`${outcome.failed ? 'FAIL' : 'skip'}  ${name}: ${outcome.note}`);
    }
  }
  await Promise.all(Array.from({ length: Math.min(jobs, names.length) }, work));
  writeJunit('soak', cases);
  return total;
}

/** The step of `npm test`. */
export const checkSoak = () =>
  runSoak({ names: SHORT_CASES, jobs: 3, seed: DEFAULT_SEED, isShort: true });

async function runCase(script: string, name: string, plan: Plan): Promise<Outcome> {
  const needs = CASES.get(name)?.needs;
  if (needs === 'postgres' && !findPostgres()) return missingProgram(NO_POSTGRES);
  if (needs === 'mounts' && !canMount()) {
    // No install can mend this, so it is a skip even with REQUIRE_ALL.
    return missingProgram('This user may not mount a tmpfs under `unshare --mount`', {});
  }
  const faultsFile = join(scratchFolder(), 'faults');
  const args = [script, name, JSON.stringify(plan), faultsFile];
  const isPassed = await (needs === 'mounts'
    ? runProcess('unshare', withOwnMounts([process.execPath, ...args]))
    : runProcess(process.execPath, args));
  if (isPassed) return verdict(true);

  const message = existsSync(faultsFile) ? readFileSync(faultsFile, 'utf8') : 'Its process died.';
  return { ...verdict(false), failures: [{ name: `soak: ${name}`, message }] };
}
