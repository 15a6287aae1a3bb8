import { join } from 'node:path';
import { runProcess } from '../bootstrap/run-process.mjs';
import { fromRoot } from '../bootstrap/workspace.mjs';
import {
  missingProgram,
  type Outcome,
  readOutcome,
  suiteOutcome,
  verdict,
} from '../checks/outcome';
import { findHeadlessShell } from '../checks/programs';
import { copyOfBuild } from '../rig/copy-of-build';
import { type Choice, chooseSpecs, specNames } from './choose-specs';
import { findCypressBinary } from './cypress-binary';
import { launchCypress } from './launch-cypress';
import { canCutNetwork, loopbackOnly } from './loopback-only';
import { assertSameBuild, assertTestable, type StagingServer } from './staging-server';

interface Options extends Choice {
  /** Cypress's own. */
  args?: string[];
  /** The setting of the server that the run starts. */
  features?: string;
  mode?: 'run' | 'open';
  /** Without it, the run starts a server of its own. */
  server?: StagingServer;
}

export async function runCypress(options: Options): Promise<Outcome> {
  const { mode = 'run', features = 'all', server } = options;
  const { args, env: choiceEnv } = howToRun(options);
  if (server) await assertTestable(server);
  // Two runs that start together would both take the first free display, also to verify the binary.
  process.env.XVFB_DISPLAY_NUM ??= String(100 + process.pid);
  const binary = await findCypressBinary();
  if ('missing' in binary) return missingProgram(binary.missing);

  const folder = await copyOfBuild('api', 'web', 'backoffice');
  if (server) await assertSameBuild(server, folder);

  const env = {
    ...binary.env,
    ...choiceEnv,
    CYPRESS_CRASH_REPORTS: '0',
    CYPRESS_COMMERCIAL_RECOMMENDATIONS: '0',
    // With no graphics card, drawing through an imitation of one costs more than drawing directly.
    ...(mode === 'run' && { ELECTRON_EXTRA_LAUNCH_ARGS: '--disable-gpu' }),
    // Cypress keeps its browser profile and compiled specs here, which two runs must not share.
    XDG_CONFIG_HOME: mode === 'run' ? join(folder, 'config') : fromRoot('tmp/cypress-open'),
    // Its lock folder is named for the user id, which is 0 for everyone inside `unshare`.
    TMPDIR: folder,
  };
  const exitedWell = server
    ? await launchCypress({ ...server, features: 'all' }, folder, args, env)
    : await withOwnServer([folder, features, ...args], env);
  if (mode === 'open') return verdict(exitedWell);

  return suiteOutcome(exitedWell, readOutcome(join(folder, 'outcome.json')));
}

/**
 * Whole sets of specs run as one in Chromium's headless shell, for a quarter less work. Electron
 * slows down in a page that lives so long, and Cypress's own options may count on separate specs.
 */
function howToRun({ mode = 'run', args = [], ...choice }: Options) {
  const specs = chooseSpecs(choice);
  const shell = findHeadlessShell();
  if (!shell || mode === 'open' || choice.spec !== undefined || args.length) {
    return { args: [mode, ...(specs ? ['--spec', specs] : []), ...args] };
  }
  const env = { E2E_TOGETHER: specNames(choice).join() };
  return { args: [mode, '--browser', shell], env };
}

async function withOwnServer(args: string[], env: NodeJS.ProcessEnv) {
  const session = ['--import=tsx', fromRoot('tools/e2e/cypress-session.ts'), ...args];
  const options = { env: { ...env, TSX_TSCONFIG_PATH: fromRoot('tsconfig.base.json') } };
  return canCutNetwork()
    ? runProcess('unshare', loopbackOnly([process.execPath, ...session]), options)
    : runProcess(process.execPath, session, options);
}
