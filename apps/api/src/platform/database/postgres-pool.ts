import pg from 'pg';
import type { Logger } from 'pino';
import { OperatorError } from '../errors';
import { columnParsers } from './column-parsers';
import { connectionOptions, SERVER_KEEP_ALIVE } from './connection-options';
import { silenceWatch } from './silence-watch';

const NETWORK_FAULT =
  /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/;
// SQLSTATE: a connection fault, a server that is starting or stopping, too many connections.
const REFUSING_STATE = /^(08...|57P0.|53300)$/;
const UNTRUSTED_ADVICE =
  " Give the host's certificate as sslrootcert=FILE, or use sslmode=require, which does not check it.";

// Compiling a query takes far longer than any of ours runs, and a poor estimate sets it off.
// Some hosts keep extensions in a schema of their own, which the search path may lack.
const SESSION_SETUP = `set jit = off; ${SERVER_KEEP_ALIVE};
  select set_config('search_path',
    current_setting('search_path') || ', ' || quote_ident(nspname), false)
  from pg_extension join pg_namespace on pg_namespace.oid = extnamespace
  where extname = 'pg_trgm' and nspname <> all(current_schemas(true))`;

export async function openPostgresPool(databaseUrl: string, log: Logger): Promise<pg.Pool> {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(columnParsers)) types.setTypeParser(+id, parse);

  const options = connectionOptions(databaseUrl);
  const watch = silenceWatch(options);
  const pool = new pg.Pool({
    ...options,
    types,
    async onConnect(client) {
      // Unheard, an error on an idle or a checked-out connection would end the process.
      client.on('error', ({ message }) => log.warn(`A database connection was lost: ${message}`));
      await watch(client as pg.Client);
      await client.query(SESSION_SETUP);
    },
  });
  pool.on('error', () => undefined);

  try {
    (await pool.connect()).release();
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    const advice = /CERT|UNABLE_TO_VERIFY/.test(String(code)) ? UNTRUSTED_ADVICE : '';
    throw new OperatorError(
      `The database at DATABASE_URL cannot be used: ${message || code}.${advice}`,
    );
  }
  return pool;
}

/** Whether an error means that the database is away, and not that a query is wrong. */
export function isDatabaseAway(error: Error & { code?: unknown }): boolean {
  return (
    NETWORK_FAULT.test(String(error.code)) ||
    REFUSING_STATE.test(String(error.code)) ||
    /Connection terminated|timeout exceeded when trying to connect|not queryable/.test(
      error.message,
    )
  );
}
