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
  const [onDisk, inMemory] = [testing.scratchFolder(), testing.folderInMemory()];
  for (const folder of [onDisk, inMemory]) chmodSync(folder, 0o711);
  process.env.TEST_RUN_DIR = inMemory;
  await testing.emptyCluster();

  if (process.env.TEST_DATABASE === 'postgres') {
    // Its databases would fill the memory, and none has to outlast a power cut.
    // Left on, autovacuum would visit each finished test's database every minute.
    const settings = { fsync: 'off', full_page_writes: 'off', autovacuum: 'off' };
    const port = await testing.freePort();
    const postgres = testing.privatePostgres(join(onDisk, 'postgres'), port, settings);
    postgres.start();
    // Ahead of the listener that removes its folder.
    process.prependListener('exit', postgres.stop);
    process.env.TEST_POSTGRES_URL = postgres.url;
  }
  return testing;
}
