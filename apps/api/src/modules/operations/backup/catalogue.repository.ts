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
export function catalogueRepository(db: Database) {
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
