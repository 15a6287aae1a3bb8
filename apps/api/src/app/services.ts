import { mkdir } from 'node:fs/promises';
import type { Logger } from 'pino';
import type { Listen } from '../platform/database/listen';
import { openDatabase } from '../platform/database/open-database';
import type { Clock, Store } from '../platform/database/store';
import { createFileStore } from '../platform/files/create-file-store';
import { type FetchPicture, pictureFetcher } from '../platform/files/fetch-picture';
import type { FileStore } from '../platform/files/file-store';
import { createLog } from '../platform/log';
import { createMailer, type Mailer } from '../platform/mail/mailer';
import { OperatorError } from '../platform/operator-error';
import type { Settings } from './settings/settings';

/** The outside world, opened once. A feature picks from it only what it uses. */
export interface Services {
  settings: Settings;
  log: Logger;
  store: Store;
  listen: Listen;
  files: FileStore;
  fetchPicture: FetchPicture;
  mailer: Mailer;
  close(): Promise<void>;
}

export async function openServices(
  settings: Settings,
  clock: Clock = () => new Date(),
): Promise<Services> {
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new OperatorError(`The folder in DATA_DIR cannot be used: ${error.message}.`);
  });
  const log = createLog(settings.logLevel);
  const db = await openDatabase(settings, log);
  const mailer = createMailer(settings, log);
  return {
    settings,
    log,
    store: { db, clock, showDemo: settings.demo },
    listen: db.listen,
    files: createFileStore(settings),
    fetchPicture: pictureFetcher(),
    mailer,
    close: () => mailer.hangUp().then(() => db.destroy()),
  };
}
