import { createHash, randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import {
  addEmptyCluster,
  emptyCluster,
  freePort,
  keptFolder,
  scratchFolder,
  testSettings,
  urlOf,
} from '@synchronia/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { embeddedFolder } from '../platform/database/embedded-pool';
import { openDatabase } from '../platform/database/open-database';
import { createLog } from '../platform/log';
import { migrations } from '../schema/migrations/migrations';

const dataDirs = new Map();
const templates = {};

/**
 * Settings for a server of its own: a free port, and an empty database of the kind under test.
 * It has its tables, unless `isMigrated` is false.
 */
export async function testEnvironment(overrides = {}, { isMigrated = true } = {}) {
  const dataDir = newDataFolder();
  const env = {
    PORT: String(await freePort()),
    ...testSettings(dataDir),
    DATABASE_URL: 'DATABASE_URL' in overrides ? undefined : await newPostgresDatabase(isMigrated),
    LOG_LEVEL: 'error',
    ...overrides,
  };
  if (env.DATABASE_URL || 'DATA_DIR' in overrides) return env;
  if (!isMigrated) await addEmptyCluster(dataDir);
  else
    cpSync(await (templates.embedded ??= embeddedTemplate()), embeddedFolder(dataDir), {
      recursive: true,
    });
  return env;
}

/** Removes those of earlier test files, which would fill the memory. The runner tells of no end. */
function newDataFolder() {
  const { testPath } = expect.getState();
  for (const [folder, owner] of dataDirs) {
    if (owner === testPath) continue;
    rmSync(folder, { recursive: true, force: true });
    dataDirs.delete(folder);
  }
  const folder = scratchFolder();
  dataDirs.set(folder, testPath);
  return folder;
}

/** Overrides for a server that takes test runs, whose setting must name its address. */
export async function withTestRuns() {
  const port = await freePort();
  return { PORT: String(port), TEST_RUNS: urlOf(port) };
}

async function migrate(place, thenRun = []) {
  const db = await openDatabase(place, migrations, createLog('error'));
  for (const statement of thenRun) await sql.raw(statement).execute(db);
  await db.destroy();
}

/** Each test server copies the files, and zeroes the buffers as it starts. */
const LIGHTEN = [
  "alter system set shared_buffers = '24MB'",
  ...['template0', 'template1'].flatMap((name) => [
    `alter database ${name} is_template false`,
    `drop database ${name}`,
  ]),
];

async function embeddedTemplate() {
  const recipe = JSON.stringify([migrations, LIGHTEN]);
  const digest = createHash('sha256').update(recipe).digest('hex').slice(0, 12);
  const kept = await keptFolder(`${basename(await emptyCluster())}-${digest}`, async (dataDir) => {
    await addEmptyCluster(dataDir);
    await migrate({ dataDir }, LIGHTEN);
  });
  return embeddedFolder(kept);
}

async function postgresTemplate() {
  const databaseUrl = await newPostgresDatabase(false);
  await migrate({ databaseUrl });
  return new URL(databaseUrl).pathname.slice(1);
}

async function newPostgresDatabase(isMigrated) {
  const url = process.env.TEST_POSTGRES_URL;
  if (!url) return undefined;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const template = isMigrated ? await (templates.postgres ??= postgresTemplate()) : 'template1';
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(`create database ${name} template ${template}`);
  await admin.end();
  return url.replace(/postgres$/, name);
}
