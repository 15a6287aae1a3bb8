import { type Kysely, sql } from 'kysely';

export interface SchemaState {
  majorVersion: number;
  applied: string[];
  /** What a migration or an import needs and the role lacks, each as advice. */
  obstacles: string[];
}

/** Only reads, and also works on a database that was never migrated. */
export async function readSchemaState<Tables>(db: Kysely<Tables>): Promise<SchemaState> {
  const { rows } = await sql<{ version: number; migrated: boolean }>`
    select current_setting('server_version_num')::integer / 10000 as version,
      to_regclass('kysely_migration') is not null as migrated`.execute(db);
  const names = rows[0]?.migrated
    ? (await sql<{ name: string }>`select name from kysely_migration`.execute(db)).rows
    : [];
  return {
    majorVersion: rows[0]?.version ?? 0,
    applied: names.map(({ name }) => name),
    obstacles: await findObstacles(db),
  };
}

async function findObstacles<Tables>(db: Kysely<Tables>) {
  const { rows } = await sql<{ advice: string }>`
    with trigrams as (select (select extnamespace from pg_extension where extname = 'pg_trgm') as home)
    select advice from trigrams, lateral (values
      (current_schema() is null, 'No schema on its search path exists and may be used.'),
      (not has_schema_privilege(current_schema(), 'create'),
        format('Run "grant create on schema %I to %I" as its owner.', coalesce(current_schema(), ''), current_user)),
      (exists (select from pg_class where oid = to_regclass('deals') and not pg_has_role(relowner, 'usage')),
        'Another role owns the tables: connect as that one.'),
      (not has_database_privilege(current_database(), 'temporary'),
        format('Run "grant temporary on database %I to %I".', current_database(), current_user)),
      (home is null and not exists (select from pg_available_extensions where name = 'pg_trgm'),
        'Install the extension pg_trgm on its machine.'),
      (home is null and not has_database_privilege(current_database(), 'create'),
        'Run "create extension pg_trgm" as its owner.'),
      (not has_schema_privilege(home, 'usage'),
        format('Run "grant usage on schema %s to %I", for pg_trgm.', home::regnamespace, current_user))
    ) as checks (is_in_the_way, advice)
    where is_in_the_way`.execute(db);
  return rows.map(({ advice }) => advice);
}
