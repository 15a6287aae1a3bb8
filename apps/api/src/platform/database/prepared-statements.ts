import { type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import type pg from 'pg';
import { columnsOf, type Columns, runAgain } from './run-again';

const MARK = '/* prepared */';
/** Each takes memory in PostgreSQL, and callers choose among hundreds of shapes of the feed. */
export const MOST_PER_CONNECTION = 100;

/**
 * Ends a query that takes longer to plan than to run. PostgreSQL then uses one plan for all of its
 * values, so mark only a query whose best plan does not depend on them.
 */
export const PREPARED = sql.raw(MARK);

export const isMarked = (text: string) => text.endsWith(MARK);

/** Stands for the clock in a kept query. It is no time, so that one worked out from it fails. */
export const NOW = new Date(NaN);

/**
 * A value that the planner cannot see. Where it can, it may go on planning for each value. A kept
 * query's time is spared this: it is named a dozen times, and each would be set up at every run.
 */
export const unseen = (value: unknown, type: string) =>
  value === NOW ? sql`${value}::timestamptz` : sql`(select ${value}::${sql.raw(type)})`;

/** Has each connection keep the statements that end in `PREPARED`. */
export function keepingPrepared(pool: pg.Pool): PostgresPool {
  const sessions = new WeakMap<pg.PoolClient, PostgresPoolClient>();

  async function connect() {
    const client = await pool.connect();
    const session = sessions.get(client) ?? sessionOn(client);
    sessions.set(client, session);
    return session;
  }

  return { connect, end: () => pool.end() };
}

function sessionOn(client: pg.PoolClient): PostgresPoolClient {
  const statements = new Map<string, { name: string; columns?: Columns }>();
  let plansOnce = false;
  let isFirst = true;

  async function query(text: string, values: unknown[] = []) {
    if (isMarked(text) && !statements.has(text) && statements.size < MOST_PER_CONNECTION) {
      statements.set(text, { name: `s${statements.size}` });
    }
    const statement = isMarked(text) ? statements.get(text) : undefined;
    // Left alone, each connection would plan each statement six times. Only a caller's first
    // statement is surely outside a transaction, whose rollback would undo the setting.
    if (isFirst && plansOnce !== !!statement) {
      await client.query(`set plan_cache_mode = ${statement ? 'force_generic_plan' : 'auto'}`);
      plansOnce = !!statement;
    }
    isFirst = false;

    if (!statement) return client.query(text, values);
    if (statement.columns) return runAgain(client, statement.name, statement.columns, values);
    const result = await client.query({ name: statement.name, text, values });
    if (result.command === 'SELECT') statement.columns = columnsOf(client, result);
    return result;
  }

  /** Kysely refuses for good a connection whose rollback failed, so the pool must drop that one. */
  function release(isBroken?: boolean) {
    isFirst = true;
    client.release(isBroken);
  }

  return { query: query as PostgresPoolClient['query'], release };
}
