import type { Logger } from 'pino';
import type { Listen } from './database/listen';
import type { PoolUse, Store } from './database/store';
import type { FetchPicture } from './files/fetch-picture';
import type { FileStore } from './files/file-store';
import type { RecentLog } from './log';
import type { Mailer } from './mail/mailer';
import type { PushServices } from './push/push-services';
import type { Settings } from './settings';

/** The outside world, opened once. A module picks from it only what it uses. */
export interface Services {
  settings: Settings;
  log: Logger;
  /** Only with `TEST_RUNS`. */
  recentLog?: RecentLog;
  store: Store;
  listen: Listen;
  /** Rejects while the database is away. It does not wait for a busy connection. */
  ping(): Promise<void>;
  /** The database's connections, and how many callers wait for one. */
  pool(): PoolUse;
  files: FileStore;
  fetchPicture: FetchPicture;
  mailer: Mailer;
  push: PushServices;
  close(): Promise<void>;
}
