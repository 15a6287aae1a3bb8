import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { installBeside, scratchFolder, startServer } from '@synchronia/testing';
import { fromRoot, ROOT, SetupError } from '../../../bootstrap/workspace.mjs';
import type { Row } from '../../report';
import type { Databases } from '../data/open-databases';
import { mixedLoadOnBoth } from '../mixed-load';
import { serveShop } from '../served-shop';

export const LAST_RELEASE = '24694a3';

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

function commitOf(revision: string) {
  try {
    return run(
      ROOT,
      'git',
      'rev-parse',
      '--verify',
      '--short=7',
      '--end-of-options',
      `${revision}^{commit}`,
    );
  } catch {
    throw new SetupError(
      `This clone has no commit "${revision}". Fetch it, or name another with --release.`,
    );
  }
}

/** That commit's server, in a temporary folder. It runs on this checkout's packages. */
function buildServerAt(commit: string) {
  const product = scratchFolder();
  run(product, 'git', 'clone', '--quiet', '--shared', '--no-checkout', ROOT, '.');
  run(product, 'git', 'checkout', '--quiet', commit);
  symlinkSync(fromRoot('node_modules'), join(product, 'node_modules'), 'junction');
  run(
    join(product, 'apps/api'),
    process.execPath,
    fromRoot('node_modules/vite/bin/vite.js'),
    'build',
  );
  return product;
}

/** A release refuses a database that later code has migrated, so it gets its own, with the same rows. */
export async function againstRelease(
  { large, openTwin }: Databases,
  product: string,
  revision: string,
): Promise<Row[]> {
  const commit = commitOf(revision);
  const released = buildServerAt(commit);
  const twinUrl = await openTwin(`released_${commit}`, async (url) =>
    (await startServer(installBeside(released, url))).stop(),
  );
  const ours = await serveShop(installBeside(product, large.url));
  const theirs = await serveShop(installBeside(released, twinUrl));
  const { value, baseline } = await mixedLoadOnBoth(ours, theirs);
  await Promise.all([ours.server.stop(), theirs.server.stop()]);
  const measure = 'Mixed load on one replica against the release';
  return [
    {
      measure,
      value: value.perSecond,
      baseline: baseline.perSecond,
      unit: 'requests/s',
      target: { timesAsMany: 2 },
    },
    { measure: `${measure}, p99`, value: value.p99, baseline: baseline.p99, unit: 'ms' },
  ];
}
