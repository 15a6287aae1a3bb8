// Jest's `globalSetup` for suites that start servers. What it makes ends with Jest's process.
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import './optimise-less.cjs';

/** Jest compiles no TypeScript for its set-up. */
const loadTesting = () =>
  tsImport('../src/index.ts', {
    parentURL: import.meta.url,
    tsconfig: fileURLToPath(new URL('../../../tsconfig.base.json', import.meta.url)),
  });

/** `TEST_DATABASE=postgres` runs the suite on a private PostgreSQL in place of the embedded one. */
export default async function prepareRun() {
  const testing = await loadTesting();
  const folder = testing.folderInMemory();
  chmodSync(folder, 0o711);
  process.env.TEST_RUN_DIR = folder;
  await testing.emptyCluster();

  if (process.env.TEST_DATABASE === 'postgres') {
    // No database has to outlast a power cut, or lives long enough to need a vacuum.
    const settings = { fsync: 'off', full_page_writes: 'off', autovacuum: 'off' };
    const port = await testing.freePort();
    const postgres = testing.privatePostgres(join(folder, 'postgres'), port, settings);
    postgres.start();
    // Ahead of the listener that removes its folder.
    process.prependListener('exit', postgres.stop);
    process.env.TEST_POSTGRES_URL = postgres.url;
  }
  return testing;
}
