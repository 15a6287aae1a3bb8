import type { Database } from '../../../platform/database/store';
import { OperatorError } from '../../../platform/errors';
import { migrations } from '../../../schema/migrations/migrations';
import { catalogueRepository, type Table } from './catalogue.repository';
import type { Archive } from './open-archive';
import { damaged } from './refused-archive';
import { rowsRepository } from './rows.repository';
import { stagingRepository } from './staging.repository';

/** What a start leaves, or the demo once removed. It is nobody's data, so a restore replaces it. */
const HOUSEKEEPING = [
  'attempt_counts',
  'loose_files',
  'marks',
  'outside_pictures',
  'scheduled_jobs',
  'stock_words',
];

// SQLSTATE: a value that its type refuses, a broken constraint, or a value too long or too deep.
const BAD_DATA_STATE = /^(22|23|54)...$/;

/** Call it in a transaction. Resolves to the archive's tables that no migration makes. */
export async function restoreRows(db: Database, archive: Archive): Promise<string[]> {
  const [catalogue, rows] = [catalogueRepository(db), rowsRepository(db)];
  await rows.pinSettings();
  const tables = await catalogue.tables();
  await rows.lock(tables);
  await assertEmpty(db, tables);

  const applied = archive.manifest.migrations.length;
  if (applied === Object.keys(migrations).length) return load(db, archive);

  const staging = stagingRepository(db);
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
  const rows = rowsRepository(db);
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
  const rows = rowsRepository(db);
  const tables = await catalogueRepository(db).tables();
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
