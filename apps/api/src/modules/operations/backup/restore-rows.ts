import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';
import { OperatorError } from '../../../platform/errors';
import { migrations } from '../../../schema/migrations/migrations';
import { damaged } from './manifest';
import type { Archive } from './open-archive';
import { rowsOf, schemaOf, type Table } from './whole-tables';

/** What a start leaves, or the demo once removed. It is nobody's data, so a restore replaces it. */
const HOUSEKEEPING = [
  'attempt_counts',
  'audit_log',
  'empty_searches',
  'loose_files',
  'map_pieces',
  'marks',
  'outside_pictures',
  'push_keys',
  'scheduled_jobs',
  'sheet_upload_parts',
  'sheet_uploads',
  'stale_map_cells',
  'stock_words',
];

// SQLSTATE: a value that its type refuses, a broken constraint, or a value too long or too deep.
const BAD_DATA_STATE = /^(22|23|54)...$/;

/** Call it in a transaction. Resolves to the archive's tables that no migration makes. */
export async function restoreRows(db: Database, archive: Archive): Promise<string[]> {
  const [catalogue, rows] = [schemaOf(db), rowsOf(db)];
  await rows.pinSettings();
  const tables = await catalogue.tables();
  await rows.lock(tables);
  await assertEmpty(db, tables);

  const applied = archive.manifest.migrations.length;
  if (applied === Object.keys(migrations).length) return load(db, archive);

  const staging = stagingIn(db);
  const { staged, leftOut } = await staging.within(async () => {
    await staging.migrate(0, applied);
    const leftOut = await load(db, archive);
    await staging.migrate(applied);
    return { staged: await catalogue.tables(), leftOut };
  });
  await rows.refill(tables, async () => {
    for (const table of tables) {
      const source = staged.find(({ name }) => name === table.name);
      if (source) await rows.copy(source, table);
    }
  });
  await staging.drop();
  return leftOut;
}

async function assertEmpty(db: Database, tables: Table[]) {
  const rows = rowsOf(db);
  for (const table of tables) {
    if (HOUSEKEEPING.includes(table.name) || !(await rows.hasRows(table))) continue;
    const advice = (await rows.holdsDemo())
      ? 'If it holds only the demo that a first start loads, run "synchronia demo remove" and restore again. Otherwise set'
      : 'Set';
    throw new OperatorError(
      `The database is not empty (${table.name} has rows), so nothing was restored. ` +
        `${advice} DATA_DIR or DATABASE_URL to a new one, and restore before starting the server.`,
    );
  }
}

/** Into the current schema, which stands at the archive's own migration. */
async function load(db: Database, { manifest, rowBatches }: Archive) {
  const rows = rowsOf(db);
  const tables = await schemaOf(db).tables();
  const leftOut: string[] = [];

  async function fill() {
    for (const saved of manifest.tables) {
      const table = tables.find(({ name }) => name === saved.name);
      if (!table) {
        leftOut.push(saved.name);
        continue;
      }
      const asSaved = { ...table, columns: saved.columns.map((name) => columnOf(table, name)) };
      for await (const lines of rowBatches(table.name)) await rows.insert(asSaved, lines);
    }
  }

  await rows.refill(tables, fill).catch((error: Error & { code?: unknown }) => {
    throw BAD_DATA_STATE.test(String(error.code)) ? damaged(error.message) : error;
  });
  return leftOut;
}

function columnOf(table: Table, name: string) {
  const column = table.columns.find((known) => known.name === name);
  if (!column) throw damaged(`no migration makes the column ${table.name}.${name}`);
  return column;
}

const SCHEMA = 'synchronia_restore';

/** A second schema, inside a transaction, in which an older archive is brought up to date. */
export function stagingIn(db: Database) {
  const setSearchPath = (path: string) =>
    sql`select set_config('search_path', ${path}, true)`.execute(db);

  return {
    /** Creates the schema, and makes it the current one while `work` runs. */
    async within<Result>(work: () => Promise<Result>) {
      const { rows } = await sql<{ path: string }>`
        select current_setting('search_path') as path`.execute(db);
      const path = rows[0]?.path ?? 'public';
      await sql.raw(`create schema ${SCHEMA}`).execute(db);
      // The usual path stays behind it, for the extensions.
      await setSearchPath(`${SCHEMA}, ${path}`);
      const result = await work();
      await setSearchPath(path);
      return result;
    },

    async migrate(from: number, to?: number) {
      for (const script of Object.values(migrations).slice(from, to)) {
        await sql.raw(script).execute(db);
      }
    },

    drop: () => sql.raw(`drop schema ${SCHEMA} cascade`).execute(db),
  };
}
