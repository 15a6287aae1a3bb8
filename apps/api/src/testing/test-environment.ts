import { randomUUID } from 'node:crypto';
import { addEmptyCluster, freePort, scratchFolder, testSettings, urlOf } from '@synchronia/testing';
import pg from 'pg';

/** Settings for a server of its own: a free port, and an empty database of the kind under test. */
export async function testEnvironment(overrides = {}) {
  const env = {
    PORT: String(await freePort()),
    ...testSettings(scratchFolder()),
    DATABASE_URL: 'DATABASE_URL' in overrides ? undefined : await emptyPostgresDatabase(),
    LOG_LEVEL: 'error',
    ...overrides,
  };
  if (!env.DATABASE_URL && !('DATA_DIR' in overrides)) await addEmptyCluster(env.DATA_DIR);
  return env;
}

async function emptyPostgresDatabase() {
  const url = process.env.TEST_POSTGRES_URL;
  if (!url) return undefined;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(`create database ${name}`);
  await admin.end();
  return url.replace(/postgres$/, name);
}

/** Overrides for a server that takes test runs, whose setting must name its address. */
export async function withTestRuns() {
  const port = await freePort();
  return { PORT: String(port), TEST_RUNS: urlOf(port) };
}
