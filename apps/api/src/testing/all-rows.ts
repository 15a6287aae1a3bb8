import { sql } from 'kysely';
import { PREPARED } from '../platform/database/prepared-statements';

/** Every row of every table as text, by table, to show that something was not stored. */
export async function allRows(db, leftOut = '') {
  const { rows: tables } = await sql`
    select schemaname as schema, tablename as name from pg_tables
    where schemaname !~ '^(pg_|information_schema)' and tablename !~ '^kysely_'
      and tablename <> ${leftOut}`.execute(db);
  const contents = tables.map(
    ({ schema, name }) => sql`
      select ${sql.lit(name)} as name, to_json(array(select t::text from ${sql.id(schema, name)} t order by 1)) as texts`,
  );
  const { rows } = await sql`${sql.join(contents, sql` union all `)} ${PREPARED}`.execute(db);
  return Object.fromEntries(rows.map(({ name, texts }) => [name, texts]));
}

/** The same without the audit log, which also notes a command or a call that changed nothing. */
export const allData = (db) => allRows(db, 'audit_log');
