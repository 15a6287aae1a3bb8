import type { Database } from './tables';

export type Clock = () => Date;

/** What a repository is given. */
export interface Store {
  db: Database;
  clock: Clock;
  /** While false, rows marked as demo are hidden. */
  showDemo: boolean;
}
