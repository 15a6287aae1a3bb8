import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { embeddedFolder, openEmbeddedPool } from '../../../platform/database/embedded-pool';
import { openPostgresPool } from '../../../platform/database/postgres-pool';
import type { CommandContext } from '../../../platform/doors';
import { createLog } from '../../../platform/log';
import type { Settings } from '../../../platform/settings';
import { forwardCommand } from '../../../platform/terminal/control-socket';
import { migrations } from '../../../schema/migrations/migrations';
import { fail, ok, warn } from './finding';

const OLDEST_POSTGRES = 15;
const SCHEMA_STATE_COMMAND = 'schema-state';

/** Runs no migration, so that a new release can be tried against the live database. */
export async function checkDatabase({ databaseUrl, dataDir }: Settings) {
  if (!databaseUrl && !existsSync(embeddedFolder(dataDir))) {
    return ok('Embedded, and created at the first start.');
  }
  const {
    majorVersion,
    applied,
    obstacles,
    refusingHosts = [],
  } = databaseUrl
    ? await askPool(await openPostgresPool(databaseUrl, createLog('silent')))
    : ((await askServer(dataDir)) ?? (await askPool(await openEmbeddedPool(dataDir))));

  const name = databaseUrl ? `PostgreSQL ${majorVersion}` : 'The embedded database';
  if (majorVersion < OLDEST_POSTGRES) {
    return fail(`${name} is too old: use ${OLDEST_POSTGRES} or later.`);
  }
  if (applied.some((migration) => !(migration in migrations))) {
    return fail('A newer Synchronia has used this database. Upgrade this one.');
  }
  if (databaseUrl && obstacles.length)
    return fail(`${name} cannot be used. ${obstacles.join(' ')}`);
  const pending = Object.keys(migrations).length - applied.length;
  const finding = pending
    ? warn(`${name} answers. Migrations that the next start will run: ${pending}.`)
    : ok(`${name} answers, and no migration is pending.`);
  if (!refusingHosts.length) return finding;
  const refusal = `This server's key was refused at the last try by ${refusingHosts.join(', ')}. Check the clock and PUBLIC_URL.`;
  return [finding, { ...warn(refusal), subject: 'Push' }];
}

async function askPool(pool: ConstructorParameters<typeof PostgresDialect>[0]['pool']) {
  const db = new Kysely({ dialect: new PostgresDialect({ pool }) });
  return readSchemaState(db).finally(() => db.destroy());
}

/** A running server holds the embedded database. Undefined when there is none. */
async function askServer(dataDir: string) {
  let output = '';
  const collect = (text: string) => void (output += text);
  const terminal = { out: collect, err: collect, isInteractive: false, cwd: dataDir };
  const exitCode = await forwardCommand(dataDir, [SCHEMA_STATE_COMMAND], terminal);
  if (exitCode === undefined) return undefined;
  if (exitCode) throw new Error(`The running server did not report on it: ${output}`);
  return JSON.parse(output) as SchemaState;
}

/** How the doctor asks a running server about the embedded database that it holds. */
export function addSchemaStateCommand(program: Command, { terminal, services }: CommandContext) {
  program.command(SCHEMA_STATE_COMMAND, { hidden: true }).action(async () => {
    terminal.out(`${JSON.stringify(await readSchemaState((await services()).store.db))}\n`);
  });
}

interface SchemaState {
  majorVersion: number;
  applied: string[];
  /** What a migration or an import needs and the role lacks, each as advice. */
  obstacles: string[];
  /** The push services that answered 401 or 403. A server of an earlier release does not say. */
  refusingHosts?: string[];
}

/** Only reads, and also works on a database that was never migrated. */
async function readSchemaState<Tables>(db: Kysely<Tables>): Promise<SchemaState> {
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
    refusingHosts: names.some(({ name }) => name === '0032-push')
      ? await findRefusingHosts(db)
      : [],
  };
}

async function findRefusingHosts<Tables>(db: Kysely<Tables>) {
  const { rows } = await sql<{ host: string }>`
    select distinct host from push_subscriptions where refused_at is not null
    order by host limit 5`.execute(db);
  return rows.map(({ host }) => host);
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
