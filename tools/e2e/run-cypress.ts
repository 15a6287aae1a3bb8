import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyCluster } from '../../apps/api/src/testing/prepare-databases.js';
import { buildIfStale } from '../bootstrap/build.mjs';
import { runProcess } from '../bootstrap/run-process.mjs';
import { fromRoot, ROOT } from '../bootstrap/workspace.mjs';
import { copyProduct } from '../checks/copy-product';
import { missingProgram, type Outcome, suiteOutcome } from '../checks/outcome';
import { scratchFolder } from '../checks/scratch-folder';
import { findCypressBinary } from './cypress-binary';
import { canCutNetwork, loopbackOnly } from './loopback-only';

/** `args` are those of `cypress run`, and `features` the server's setting. */
export async function runCypress(
  args: string[],
  features = process.env.FEATURES ?? 'all',
): Promise<Outcome> {
  const binary = await findCypressBinary();
  if ('missing' in binary) return missingProgram(binary.missing);

  const folder = scratchFolder();
  await buildIfStale(['api', 'web'], () => copyProduct(folder));
  cpSync(await emptyCluster(ROOT), join(folder, 'data/database'), { recursive: true });

  const session = ['--import=tsx', fromRoot('tools/e2e/cypress-session.ts'), folder, ...args];
  const env = {
    ...binary.env,
    FEATURES: features,
    CYPRESS_CRASH_REPORTS: '0',
    CYPRESS_COMMERCIAL_RECOMMENDATIONS: '0',
    // Cypress keeps its browser profile and compiled specs here, which two runs must not share.
    XDG_CONFIG_HOME: join(folder, 'config'),
  };
  const exitedWell = canCutNetwork()
    ? await runProcess('unshare', loopbackOnly([process.execPath, ...session]), { env })
    : await runProcess(process.execPath, session, { env });

  const report = join(folder, 'outcome.json');
  const counts = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')) : undefined;
  return suiteOutcome(exitedWell, counts);
}
