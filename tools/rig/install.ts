import { randomBytes } from 'node:crypto';
import { chmodSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyCluster } from '../../apps/api/src/testing/prepare-databases.js';
import { privatePostgres } from '../../apps/api/src/testing/private-postgres.js';
import { ROOT } from '../bootstrap/workspace.mjs';
import { scratchFolder } from '../checks/scratch-folder';
import { lastingPort } from './lasting-port';
import { waitUntil } from './wait-until';

export type DatabaseKind = 'embedded' | 'postgres';

const baseSettings = (dataDir: string) => ({
  DATA_DIR: dataDir,
  AUTH_SECRET: randomBytes(32).toString('hex'),
  DEMO: '0',
  RATE_LIMIT: 'off',
  MAP_TILE_URL: 'none',
  LOG_LEVEL: 'warn',
});

export async function installEmbedded(product: string, dataDir = scratchFolder()) {
  cpSync(await emptyCluster(ROOT), join(dataDir, 'database'), { recursive: true });
  return { product, settings: baseSettings(dataDir) };
}

/** On a PostgreSQL that is already running. */
export const installBeside = (product: string, url: string) => ({
  product,
  settings: { ...baseSettings(scratchFolder()), DATABASE_URL: url },
});

export async function installOnPostgres(product: string) {
  const postgres = await startPostgres();
  return { ...installBeside(product, postgres.url), postgres };
}

/** An empty installation that lasts as long as this process. */
export const install = (product: string, kind: DatabaseKind) =>
  kind === 'embedded' ? installEmbedded(product) : installOnPostgres(product);

async function startPostgres() {
  const folder = scratchFolder();
  chmodSync(folder, 0o711);
  const { url, start, stop } = privatePostgres(join(folder, 'postgres'), await lastingPort());
  const pidFile = join(folder, 'postgres/data/postmaster.pid');
  // Ahead of the listener that removes its folder.
  process.prependListener('exit', () => existsSync(pidFile) && stop());
  start();

  return {
    url,
    start,
    /** As `pg_ctl stop -m`, without blocking the callers. `immediate` is a crash. */
    async stop(mode: 'fast' | 'immediate') {
      process.kill(parseInt(readFileSync(pidFile, 'utf8')), mode === 'fast' ? 'SIGINT' : 'SIGQUIT');
      await waitUntil('PostgreSQL has stopped', () => !existsSync(pidFile));
    },
  };
}
