import { existsSync } from 'node:fs';
import { Kysely, PostgresDialect } from 'kysely';
import { forwardCommand } from '../../../app/cli/control-socket';
import { embeddedFolder, openEmbeddedPool } from '../../../platform/database/embedded-pool';
import { openPostgresPool } from '../../../platform/database/postgres-pool';
import { createLog } from '../../../platform/log';
import type { Settings } from '../../../platform/services';
import { migrations } from '../../../schema/migrations/migrations';
import { SCHEMA_STATE_COMMAND } from './doctor.command';
import { fail, ok, warn } from './finding';
import { readSchemaState, type SchemaState } from './schema.repository';

const OLDEST_POSTGRES = 15;

/** Runs no migration, so that a new release can be tried against the live database. */
export async function checkDatabase({ databaseUrl, dataDir }: Settings) {
  if (!databaseUrl && !existsSync(embeddedFolder(dataDir))) {
    return ok('Embedded, and created at the first start.');
  }
  const { majorVersion, applied, obstacles } = databaseUrl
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
  return pending
    ? warn(`${name} answers. Migrations that the next start will run: ${pending}.`)
    : ok(`${name} answers, and no migration is pending.`);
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
