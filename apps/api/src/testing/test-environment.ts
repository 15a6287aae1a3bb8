import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from './free-port.js';

export const scratchFolder = () => mkdtempSync(join(process.env.TEST_RUN_DIR, 'scratch-'));

/** Settings for a server of its own: a free port, and an empty database of the kind under test. */
export async function testEnvironment(overrides = {}) {
  const env = {
    PORT: String(await freePort()),
    DATA_DIR: scratchFolder(),
    DATABASE_URL: 'DATABASE_URL' in overrides ? undefined : await emptyPostgresDatabase(),
    DEMO: '0',
    MAP_TILE_URL: 'none',
    RATE_LIMIT: 'off',
    LOG_LEVEL: 'error',
    ...overrides,
  };
  if (!env.DATABASE_URL && !('DATA_DIR' in overrides)) {
    cpSync(process.env.TEST_PGLITE_SNAPSHOT, join(env.DATA_DIR, 'database'), { recursive: true });
  }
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
