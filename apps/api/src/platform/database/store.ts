import type { Feature } from '@synchronia/domain';
import { type Expression, type Kysely, NoResultError, sql } from 'kysely';
import type { DB } from '../../schema/tables';

/** Names are camelCase here and snake_case in SQL. */
export type Tables = DB;

/** A handle or a transaction. Inside a transaction use only its own: the outer one would hang. */
export type Database = Kysely<Tables>;

export type Clock = () => Date;

/** A handler, and the event that it follows. `defineEvent` makes both. */
export interface Reaction {
  event: object;
  handle(store: Store, facts: never): Promise<unknown>;
}

/** What a use case or a query is given. */
export interface Store {
  db: Database;
  clock: Clock;
  /** While false, rows marked as demo are hidden. */
  showDemo: boolean;
  /** Those that are switched on. */
  features: readonly Feature[];
  /** Where the links in mail start. */
  publicUrl: string;
  reactions: Reaction[];
}

/** Runs `work` in the store's transaction, or in a new one if it is in none. */
export const inTransaction = <Result>(store: Store, work: (store: Store) => Promise<Result>) =>
  store.db.isTransaction
    ? work(store)
    : store.db.transaction().execute((db) => work({ ...store, db }));

/**
 * For a transaction that writes a row for each of many users. Statistics from when a table was
 * small would have it scanned once for each of them, also by the plans that the connection keeps
 * for foreign keys and triggers. Join with `lateral (… offset 0)`, which leaves the planner no
 * other order, and the cost is linear whatever the statistics say.
 */
export async function lookUpByIndex(transaction: Database) {
  await sql`set local enable_seqscan = off; set local jit = off; discard plans`.execute(
    transaction,
  );
}

/** Until the transaction ends, any other that locks this name waits. For what has no row to lock. */
export async function lockName(transaction: Database, name: string) {
  await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(transaction);
}

/** One parameter, where `in` would take one for each id. */
export const isAmong = (column: string, ids: string[] | Expression<string[]>) =>
  sql<boolean>`${sql.ref(column)} = any(${ids}::text[])`;

const FOREIGN_KEY_VIOLATION = '23503';
const DEADLOCK = '40P01';

/** Whether work failed because another transaction deleted, or held, a row that it relied on. */
export function isLostRace(error: unknown) {
  const { code } = error as { code?: string };
  return error instanceof NoResultError || code === FOREIGN_KEY_VIOLATION || code === DEADLOCK;
}

export type PoolUse = Record<'busy' | 'idle' | 'waiting', number>;
