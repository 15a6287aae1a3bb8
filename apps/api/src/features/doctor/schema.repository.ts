import { type Kysely, sql } from 'kysely';

export interface SchemaState {
  majorVersion: number;
  applied: string[];
}

/** Only reads, and also works on a database that was never migrated. */
export async function readSchemaState<Tables>(db: Kysely<Tables>): Promise<SchemaState> {
  const { rows } = await sql<{ version: number; migrated: boolean }>`
    select current_setting('server_version_num')::integer / 10000 as version,
      to_regclass('kysely_migration') is not null as migrated`.execute(db);
  const names = rows[0]?.migrated
    ? (await sql<{ name: string }>`select name from kysely_migration`.execute(db)).rows
    : [];
  return { majorVersion: rows[0]?.version ?? 0, applied: names.map(({ name }) => name) };
}
