import { chmodSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { freePort, privatePostgres, scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { openMeasuredQueries } from '../../../../apps/api/src/testing/measured-queries';
import { SetupError } from '../../../bootstrap/workspace.mjs';
import { addBaselines } from '../baselines';
import { fillDatabase } from './fill-database';
import { PLACES } from './places';

const SETTINGS = { shared_buffers: '6GB', maintenance_work_mem: '512MB', max_wal_size: '8GB' };

const [SMALL, LARGE] = [100_000, 1_000_000];

type Migrate = (url: string) => Promise<unknown>;
export type Database = Databases['large'];
export type Databases = Awaited<ReturnType<typeof openDatabases>>;

/** A PostgreSQL of its own, with a database of each size. In `keptFolder` they outlast the run. */
export async function openDatabases(keptFolder?: string) {
  const folder = resolve(keptFolder ?? scratchFolder());
  mkdirSync(folder, { recursive: true });
  chmodSync(folder, 0o711);
  const postgres = privatePostgres(join(folder, 'postgres'), await freePort(), SETTINGS);
  postgres.start();
  // Ahead of the listener that removes its folder.
  process.prependListener('exit', postgres.stop);

  const admin = new pg.Pool({ connectionString: postgres.url, allowExitOnIdle: true });
  const postgis = await admin.query(`select from pg_available_extensions where name = 'postgis'`);
  if (!postgis.rowCount) {
    throw new SetupError('The baselines need PostGIS: `apt-get install postgresql-15-postgis-3`.');
  }

  const urlOf = (database: string) => new URL(database, postgres.url).href;

  async function makeIfMissing(
    name: string,
    dealCount: number,
    migrate: Migrate,
    addMore?: (pool: pg.Pool) => Promise<void>,
  ) {
    const found = await admin.query('select from pg_database where datname = $1', [name]);
    if (found.rowCount) return;
    console.error(`Making ${dealCount.toLocaleString('en')} deals around ${PLACES.name}…`);
    // Under another name until it is whole.
    await admin.query('drop database if exists draft');
    await admin.query('create database draft');
    await migrate(urlOf('draft'));
    const pool = new pg.Pool({ connectionString: urlOf('draft'), max: 2 });
    await fillDatabase(pool, dealCount);
    await addMore?.(pool);
    await pool.query('vacuum analyze');
    await pool.query('checkpoint');
    await pool.end();
    await admin.query(`alter database draft rename to ${name}`);
  }

  async function openOurs(dealCount: number) {
    const name = `deals_${dealCount}`;
    const migrate: Migrate = async (url) => (await openMeasuredQueries(url)).db.destroy();
    await makeIfMissing(name, dealCount, migrate, dealCount === LARGE ? addBaselines : undefined);
    const url = urlOf(name);
    const ours = await openMeasuredQueries(url);
    // As a running server and autovacuum would have by now.
    await ours.recountMap();
    await sql`vacuum analyze businesses, map_pieces, stale_map_cells`.execute(ours.db);
    await readIntoMemory(url);
    return { url, dealCount, ours };
  }

  return {
    small: await openOurs(SMALL),
    large: await openOurs(LARGE),
    /** The address of a database with the rows of `large`, in the tables that `migrate` makes. */
    async openTwin(name: string, migrate: Migrate) {
      await makeIfMissing(name, LARGE, migrate);
      await readIntoMemory(urlOf(name));
      return urlOf(name);
    },
  };
}

/** As on a server that has been up for a while: ours and the baselines' tables and indexes alike. */
async function readIntoMemory(url: string) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`
    create extension if not exists pg_prewarm;
    select pg_prewarm(oid) from pg_class
    where relkind in ('r', 'i') and relnamespace = current_schema()::regnamespace`);
  await client.end();
}
