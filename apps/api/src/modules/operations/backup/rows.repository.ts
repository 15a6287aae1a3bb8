import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';
import { catalogueRepository, type Table } from './catalogue.repository';

const FETCH_ROWS = 1000;

const columnList = ({ columns }: Table) => columns.map(({ id }) => id).join(', ');
const insertInto = (table: Table) =>
  `insert into ${table.id} (${columnList(table)}) overriding system value`;

/**
 * Whole tables, inside a transaction. A row is a JSON array of its values in PostgreSQL's own text
 * form. JavaScript never parses one, so no digit or microsecond is lost.
 */
export function rowsRepository(db: Database) {
  const run = async <Row>(text: string) => (await sql.raw<Row>(text).execute(db)).rows;

  async function advanceSequences({ id: table, columns }: Table) {
    for (const { id, sequence } of columns.filter((column) => column.sequence)) {
      await sql`select setval(${sequence}::text::regclass, max(${sql.raw(id)}))
        from ${sql.raw(table)}`.execute(db);
    }
  }

  return {
    /** Overrides what an operator may have set for the database, until the transaction ends. */
    pinSettings: () =>
      run(`
        set local timezone = 'UTC'; set local datestyle = 'ISO, YMD';
        set local intervalstyle = 'postgres'; set local extra_float_digits = 3;
        set local bytea_output = 'hex'; set local statement_timeout = 0;
        set local idle_in_transaction_session_timeout = 0`),

    async *read(table: Table) {
      const values = table.columns.map(({ id }) => `${id}::text`).join(', ');
      await run(`declare backup no scroll cursor for
        select to_json(array[${values}])::text as line from ${table.id}`);
      for (;;) {
        const rows = await run<{ line: string }>(`fetch ${FETCH_ROWS} from backup`);
        if (!rows.length) break;
        yield rows.map(({ line }) => line);
      }
      await run('close backup');
    },

    async insert(table: Table, lines: string[]) {
      const values = table.columns.map(({ type }, index) => `(line ->> ${index})::${type}`);
      await sql`${sql.raw(insertInto(table))} select ${sql.raw(values.join(', '))}
        from jsonb_array_elements(${`[${lines.join(',')}]`}::text::jsonb) line`.execute(db);
    },

    /** By way of text, since each schema has its own copy of any type that a migration made. */
    async copy(from: Table, to: Table) {
      const values = to.columns.map(({ id, type }) => `${id}::text::${type}`).join(', ');
      await run(`${insertInto(to)} select ${values} from ${from.id}`);
    },

    lock: (tables: Table[]) => run(`lock table ${tables.map(({ id }) => id).join(', ')}`),

    hasRows: async ({ id }: Table) => (await run(`select 1 from ${id} limit 1`)).length > 0,

    async holdsDemo() {
      return (await run('select 1 from businesses where is_demo limit 1')).length > 0;
    },

    /**
     * Empties the tables and lets `fill` write them in any order. Triggers are off, because what
     * they wrote the first time is among the rows. Foreign keys are checked at the end. An owner
     * may do all of this, where `session_replication_role` would need a superuser.
     */
    async refill(tables: Table[], fill: () => Promise<void>) {
      const keys = await catalogueRepository(db).foreignKeys(tables);
      for (const { table, id } of keys) await run(`alter table ${table} drop constraint ${id}`);
      for (const { id } of tables) {
        await run(`alter table ${id} disable trigger user; delete from ${id}`);
      }
      await fill();
      for (const table of tables) {
        await run(`alter table ${table.id} enable trigger user; analyze ${table.id}`);
        await advanceSequences(table);
      }
      for (const { table, id, definition } of keys) {
        await run(`alter table ${table} add constraint ${id} ${definition}`);
      }
    },
  };
}
