import { type PostgresPool, type PostgresPoolClient, sql } from 'kysely';
import type pg from 'pg';

const MARK = '/* prepared */';
/** Each takes memory in PostgreSQL, and callers choose among thousands of shapes of the feed. */
const MOST_PER_CONNECTION = 100;

/**
 * Ends a query that takes longer to plan than to run. PostgreSQL may then use one plan for all of
 * its values, so mark only a query whose best plan does not depend on them.
 */
export const PREPARED = sql.raw(MARK);

/** A value that the planner cannot see. Where it can, it may go on planning for each value. */
export const unseen = (value: unknown, type: string) => sql`(select ${value}::${sql.raw(type)})`;

/** Has each connection keep the statements that end in `PREPARED`. */
export function keepingPrepared(pool: pg.Pool): PostgresPool {
  const namesByClient = new WeakMap<pg.PoolClient, Map<string, string>>();

  async function connect() {
    const client = await pool.connect();
    const names = namesByClient.get(client) ?? new Map<string, string>();
    namesByClient.set(client, names);

    function query(text: string, values?: unknown[]): unknown {
      if (!text.endsWith(MARK)) return client.query(text, values);
      if (!names.has(text) && names.size < MOST_PER_CONNECTION) names.set(text, `s${names.size}`);
      return client.query({ name: names.get(text), text, values });
    }
    return { query: query as PostgresPoolClient['query'], release: () => client.release() };
  }

  return { connect, end: () => pool.end() };
}
