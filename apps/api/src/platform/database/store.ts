import type { Database } from '../../schema/tables';

export type Clock = () => Date;

/** What a repository is given. */
export interface Store {
  db: Database;
  clock: Clock;
  /** While false, rows marked as demo are hidden. */
  showDemo: boolean;
}

/** Runs `work` in the store's transaction, or in a new one if it is in none. */
export const inTransaction = <Result>(store: Store, work: (store: Store) => Promise<Result>) =>
  store.db.isTransaction
    ? work(store)
    : store.db.transaction().execute((db) => work({ ...store, db }));
