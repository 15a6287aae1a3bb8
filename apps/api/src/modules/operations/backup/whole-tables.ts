import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';

/** Each `id` is quoted, ready for SQL. */
export interface Table {
  name: string;
  id: string;
  /** In the table's order, without the generated ones. */
  columns: { name: string; id: string; type: string; sequence: string | null }[];
}

/** What the database says of itself, so that no list of tables has to be kept by hand. */
export function schemaOf(db: Database) {
  return {
    /** Those of the current schema, but for the migrator's own and any extension's. */
    async tables() {
      const { rows } = await sql<Table>`
        select relname as name, id, (
          select json_agg(json_build_object(
            'name', attname, 'id', quote_ident(attname), 'type', format_type(atttypid, atttypmod),
            'sequence', pg_get_serial_sequence(id, attname)) order by attnum)
          from pg_attribute
          where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = ''
        ) as columns
        from pg_class c join pg_namespace n on n.oid = relnamespace,
          format('%I.%I', nspname, relname) id
        where nspname = current_schema() and relkind in ('r', 'p') and not relispartition
          and relname not in ('kysely_migration', 'kysely_migration_lock')
          and not exists (
            select from pg_depend
            where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
        order by relname`.execute(db);
      return rows;
    },

    /** Oldest first, which is the order in which they act. */
    async foreignKeys(tables: Table[]) {
      const { rows } = await sql<{ table: string; id: string; definition: string }>`
        select conrelid::regclass::text as "table", quote_ident(conname) as id,
          pg_get_constraintdef(oid) as definition
        from pg_constraint
        where contype = 'f' and conparentid = 0
          and conrelid in (select unnest(${tables.map(({ id }) => id)}::text[])::regclass)
        order by oid`.execute(db);
      return rows;
    },

    async appliedMigrations() {
      const { rows } = await sql<{ name: string }>`
        select name from kysely_migration order by name collate "C"`.execute(db);
      return rows.map(({ name }) => name);
    },
  };
}

const FETCH_ROWS = 1000;

const columnList = ({ columns }: Table) => columns.map(({ id }) => id).join(', ');
const insertInto = (table: Table) =>
  `insert into ${table.id} (${columnList(table)}) overriding system value`;

/**
 * Whole tables, inside a transaction. A row is a JSON array of its values in PostgreSQL's own text
 * form. JavaScript never parses one, so no digit or microsecond is lost.
 */
export function rowsOf(db: Database) {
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
      const keys = await schemaOf(db).foreignKeys(tables);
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
