import { mkdir } from 'node:fs/promises';
import type { DestinationStream } from 'pino';
import { openDatabase } from '../platform/database/open-database';
import type { Clock } from '../platform/database/store';
import { OperatorError } from '../platform/errors';
import { createFileStore } from '../platform/files/create-file-store';
import { pictureFetcher } from '../platform/files/fetch-picture';
import { createLog, recentLog } from '../platform/log';
import { createMailer } from '../platform/mail/mailer';
import { isBrowsersEndpoint, postPush } from '../platform/push/push-services';
import type { Services } from '../platform/services';
import type { Settings } from '../platform/settings';
import { migrations } from '../schema/migrations/migrations';
import { reactions } from './reactions';

export async function openServices(
  settings: Settings,
  clock: Clock = () => new Date(),
  logTo?: DestinationStream,
): Promise<Services> {
  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new OperatorError(`The folder in DATA_DIR cannot be used: ${error.message}.`);
  });
  const recent = settings.testRuns ? recentLog() : undefined;
  const log = createLog(settings.logLevel, recent, logTo);
  const db = await openDatabase(settings, migrations, log);
  const mailer = createMailer(settings, log);
  return {
    settings,
    log,
    recentLog: recent,
    store: {
      db,
      clock,
      showDemo: settings.demo,
      features: settings.features,
      publicUrl: settings.publicUrl,
      reactions,
    },
    listen: db.listen,
    ping: db.ping,
    pool: db.poolUse,
    files: createFileStore(settings),
    fetchPicture: pictureFetcher(),
    mailer,
    push: { accepts: isBrowsersEndpoint, post: postPush() },
    close: () => mailer.hangUp().then(() => db.destroy()),
  };
}
