import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import type { Logger } from 'pino';
import type { Tables } from '../../schema/tables';
import type { Settings } from '../services';
import { openEmbeddedPool } from './embedded-pool';
import type { Listen } from './listen';
import { migrate } from './migrate';
import { postgresListen } from './postgres-listen';
import { openPostgresPool } from './postgres-pool';
import { keepingPrepared } from './prepared-statements';
import type { Database } from './store';

/** Opens PostgreSQL or the embedded database, and brings it up to date. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  log: Logger,
): Promise<Database & { listen: Listen }> {
  const pool = databaseUrl
    ? Object.assign(keepingPrepared(await openPostgresPool(databaseUrl, log)), {
        listen: postgresListen(databaseUrl, log),
      })
    : await openEmbeddedPool(dataDir);
  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return Object.assign(db, { listen: pool.listen });
}
