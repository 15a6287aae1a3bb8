import { Kysely, Migrator, sql } from 'kysely';
import type { Logger } from 'pino';
import { OperatorError } from '../errors';
import type { Settings } from '../settings';
import { openEmbeddedPool } from './embedded-pool';
import type { Listen } from './listen';
import { camelCaseRows, SnakeCaseDialect } from './naming';
import { postgresListen } from './own-connection';
import { openPostgresPool } from './postgres-pool';
import { keepingPrepared } from './prepared-statements';
import type { Database, PoolUse, Tables } from './store';

/** Scripts of SQL, by their names. */
type Migrations = Record<string, string>;

type OpenDatabase = Database & {
  listen: Listen;
  /** Rejects while the database is away. It does not queue for the embedded one's connection. */
  ping(): Promise<void>;
  poolUse(): PoolUse;
};

/** Opens PostgreSQL or the embedded database, and brings it up to date. */
export async function openDatabase(
  { databaseUrl, dataDir }: Pick<Settings, 'databaseUrl' | 'dataDir'>,
  migrations: Migrations,
  log: Logger,
): Promise<OpenDatabase> {
  const pool = await (databaseUrl ? openPostgres(databaseUrl, log) : openEmbeddedPool(dataDir));
  const db = new Kysely<Tables>({
    dialect: new SnakeCaseDialect({ pool }),
    plugins: [camelCaseRows],
  });
  try {
    await migrate(db, migrations);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return Object.assign(db, { listen: pool.listen, ping: pool.ping, poolUse: pool.poolUse });
}

async function openPostgres(databaseUrl: string, log: Logger) {
  const pool = await openPostgresPool(databaseUrl, log);
  return {
    ...keepingPrepared(pool),
    listen: postgresListen(databaseUrl, log),
    poolUse: () => ({
      busy: pool.totalCount - pool.idleCount,
      idle: pool.idleCount,
      waiting: pool.waitingCount,
    }),
    ping: async () => void (await pool.query('select')),
  };
}

// SQLSTATE: a privilege is missing, or there is no schema to create in.
const NOT_ALLOWED = ['42501', '3F000'];

/** Runs what is pending in one transaction, under a lock, so that servers may start together. */
export async function migrate(db: Database, migrations: Migrations): Promise<void> {
  const steps = Object.entries(migrations).map(([name, script]) => {
    const up = async (transaction: Database) => void (await sql.raw(script).execute(transaction));
    return [name, { up }] as const;
  });
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new OperatorError('A newer Synchronia has used this database. Upgrade this one.');
  }
  if (error instanceof Error && NOT_ALLOWED.includes(String(Reflect.get(error, 'code')))) {
    throw new OperatorError(
      `The database cannot be migrated: ${error.message}. "synchronia doctor" names what its role lacks.`,
    );
  }
  if (error) throw error;
}
