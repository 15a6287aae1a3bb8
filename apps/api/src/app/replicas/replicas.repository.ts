import { sql } from 'kysely';
import type { Database } from '../../platform/database/store';

/** The names, out of those with this prefix, that connections to this database now carry. */
export async function connectionNames(db: Database, prefix: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select application_name as name from pg_stat_activity
    where datname = current_database() and starts_with(application_name, ${prefix})
  `.execute(db);
  return rows.map(({ name }) => name);
}
