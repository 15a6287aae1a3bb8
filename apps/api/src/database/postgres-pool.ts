import pg from 'pg';
import type { Logger } from 'pino';
import { OperatorError } from '../operator-error';
import { columnParsers } from './column-parsers';

export const CONNECT_TIMEOUT_MS = 5000;
const NETWORK_FAULT =
  /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)UNREACH)$/;
// SQLSTATE: a connection fault, a server that is starting or stopping, too many connections.
const REFUSING_STATE = /^(08...|57P0.|53300)$/;

export async function openPostgresPool(connectionString: string, log: Logger): Promise<pg.Pool> {
  const types = new pg.TypeOverrides();
  for (const [id, parse] of Object.entries(columnParsers)) types.setTypeParser(+id, parse);

  const pool = new pg.Pool({
    connectionString,
    types,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Compiling a query takes far longer than any of ours runs, and a poor estimate sets it off.
    onConnect: (client) => client.query('set jit = off'),
  });
  // Unheard, an error on an idle or a checked-out connection would end the process.
  const warn = (error: Error) => log.warn(`A database connection was lost: ${error.message}`);
  pool.on('error', () => undefined);
  pool.on('connect', (client) => client.on('error', warn));

  try {
    (await pool.connect()).release();
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new OperatorError(`The database at DATABASE_URL cannot be used: ${message || code}.`);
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
