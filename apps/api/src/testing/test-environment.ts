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

/** Each with the test file that asked for it. */
const [dataDirs, databases] = [new Map(), new Map()];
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

/**
 * Notes `name`, and gives up those of earlier test files, which would fill the memory.
 * The runner tells of no file's end.
 */
function exchange(owners, name) {
  const { testPath } = expect.getState();
  const earlier = [...owners.keys()].filter((other) => owners.get(other) !== testPath);
  for (const other of earlier) owners.delete(other);
  owners.set(name, testPath);
  return earlier;
}

function newDataFolder() {
  const folder = scratchFolder();
  for (const earlier of exchange(dataDirs, folder))
    rmSync(earlier, { recursive: true, force: true });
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
  const name = new URL(databaseUrl).pathname.slice(1);
  databases.delete(name);
  await migrate({ databaseUrl });
  return name;
}

async function newPostgresDatabase(isMigrated) {
  const url = process.env.TEST_POSTGRES_URL;
  if (!url) return undefined;
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const template = isMigrated ? await (templates.postgres ??= postgresTemplate()) : 'template1';
  const admin = new pg.Client(url);
  await admin.connect();
  await admin.query(`create database ${name} template ${template}`);
  for (const earlier of exchange(databases, name))
    await admin.query(`drop database if exists ${earlier} with (force)`);
  await admin.end();
  return url.replace(/postgres$/, name);
}
