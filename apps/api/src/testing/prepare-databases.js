import { chmodSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { freePort } from './free-port.js';
import { privatePostgres } from './private-postgres.js';

/** `TEST_DATABASE=postgres` runs the suite on a private PostgreSQL in place of the embedded one. */
export default async function prepareDatabases({ rootDir }) {
  const folder = mkdtempSync(join(tmpdir(), 'synchronia-test-'));
  chmodSync(folder, 0o711);
  process.env.TEST_RUN_DIR = folder;
  process.env.TEST_PGLITE_SNAPSHOT = await emptyCluster(join(rootDir, '../..'));

  if (process.env.TEST_DATABASE === 'postgres') {
    globalThis.postgres = privatePostgres(join(folder, 'postgres'), await freePort());
    globalThis.postgres.start();
    process.env.TEST_POSTGRES_URL = globalThis.postgres.url;
  }
}

/** Making a cluster costs ten seconds, so it is made once and each test server copies it. */
export async function emptyCluster(root) {
  const { dependencies } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const cache = join(root, 'node_modules/.cache');
  const snapshot = join(cache, `pglite-${dependencies['@electric-sql/pglite']}`);
  if (!existsSync(snapshot)) {
    mkdirSync(cache, { recursive: true });
    const draft = mkdtempSync(`${snapshot}-`);
    await (await PGlite.create(draft)).close();
    if (!existsSync(snapshot)) renameSync(draft, snapshot);
  }
  return snapshot;
}
