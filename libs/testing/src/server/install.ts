import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot, scratchFolder } from '../folders';
import { waitUntil } from '../waiting';
import { addEmptyCluster, privatePostgres } from './databases';
import { freePort } from './free-port';

/** Where a copy of the build lies, and the settings that it runs with. */
export interface Installation {
  product: string;
  settings: Record<string, string | undefined> & { DATA_DIR: string };
}

/** The server alone, bundled from today's source in a second. It serves as a `product`. */
export async function bundleServer() {
  const product = scratchFolder();
  writeFileSync(join(product, 'package.json'), '{"type":"module"}');
  for (const name of ['node_modules', 'apps']) {
    symlinkSync(fromRoot(name), join(product, name), 'junction');
  }
  const { build } = await import('esbuild');
  await build({
    entryPoints: {
      main: fromRoot('apps/api/src/main.ts'),
      'embedded-thread': fromRoot('apps/api/src/platform/database/embedded-engine.ts'),
    },
    outdir: join(product, 'dist/apps/api'),
    ...{ bundle: true, splitting: true, platform: 'node', format: 'esm', packages: 'external' },
  });
  return product;
}

export type DatabaseKind = 'embedded' | 'postgres';

/** No demo, no rate limit, and no reach for another host. */
export const testSettings = (dataDir: string) => ({
  DATA_DIR: dataDir,
  DEMO: '0',
  RATE_LIMIT: 'off',
  MAP_TILE_URL: 'none',
  LOG_LEVEL: 'warn',
});

export async function installEmbedded(product: string, dataDir = scratchFolder()) {
  await addEmptyCluster(dataDir);
  return { product, settings: testSettings(dataDir) };
}

/** On a PostgreSQL that is already running. */
export const installBeside = (product: string, url: string) => ({
  product,
  settings: {
    ...testSettings(scratchFolder()),
    DATABASE_URL: url,
    AUTH_SECRET: randomBytes(32).toString('hex'),
  },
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
  const { url, start, stop } = privatePostgres(join(folder, 'postgres'), await freePort());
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
