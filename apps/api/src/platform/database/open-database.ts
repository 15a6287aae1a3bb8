import { CamelCasePlugin, Kysely, PostgresDialect } from 'kysely';
import type { Logger } from 'pino';
import type { Settings } from '../settings';
import { openEmbeddedPool } from './embedded-pool';
import type { Listen } from './listen';
import { migrate } from './migrate';
import { postgresListen } from './own-connection';
import { openPostgresPool } from './postgres-pool';
import { keepingPrepared } from './prepared-statements';
import type { Database, Tables } from './store';

type OpenDatabase = Database & {
  listen: Listen;
  /** Rejects while the database is away. It does not queue for the embedded one's connection. */
  ping(): Promise<void>;
};

/** Opens PostgreSQL or the embedded database, and brings it up to date. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  log: Logger,
): Promise<OpenDatabase> {
  const pool = await (databaseUrl ? openPostgres(databaseUrl, log) : openEmbeddedPool(dataDir));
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
  return Object.assign(db, { listen: pool.listen, ping: pool.ping });
}

async function openPostgres(databaseUrl: string, log: Logger) {
  const pool = await openPostgresPool(databaseUrl, log);
  return {
    ...keepingPrepared(pool),
    listen: postgresListen(databaseUrl, log),
    ping: async () => void (await pool.query('select')),
  };
}
