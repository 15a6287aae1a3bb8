import type { Config } from '@synchronia/domain';
import type { Logger } from 'pino';
import type { Listen } from './database/listen';
import type { Store } from './database/store';
import type { FetchPicture } from './files/fetch-picture';
import type { FileStore } from './files/file-store';
import type { Mailer } from './mail/mailer';

/** The operator's settings, checked and with their defaults. */
export interface Settings extends Pick<Config, 'features' | 'links' | 'tiles'> {
  port: number;
  host: string;
  publicUrl: string;
  /** The addresses under which a browser may have opened the app. */
  origins: string[];
  corsOrigins: string[];
  trustedProxies: string[];
  /** Whether anyone but this machine's own user may reach the server. */
  isPublic: boolean;
  dataDir: string;
  databaseUrl?: string;
  s3?: S3Settings;
  firebase?: FirebaseSettings;
  demo: boolean;
  regions: string[];
  rateLimit: boolean;
  smtpUrl?: string;
  mailFrom: string;
  contactEmail?: string;
  authSecret?: string;
  logLevel: string;
  requestLogLevel: 'info' | 'debug';
}

export type S3Settings = Record<
  'endpoint' | 'bucket' | 'region' | 'accessKeyId' | 'secretAccessKey',
  string
>;

export interface FirebaseSettings {
  /** What a browser is told. */
  client: { projectId: string; apiKey: string; emulatorUrl?: string };
  emulatorHost?: string;
  credentialsFile?: string;
}

/** The outside world, opened once. A module picks from it only what it uses. */
export interface Services {
  settings: Settings;
  log: Logger;
  store: Store;
  listen: Listen;
  /** Rejects while the database is away. It does not wait for a busy connection. */
  ping(): Promise<void>;
  files: FileStore;
  fetchPicture: FetchPicture;
  mailer: Mailer;
  close(): Promise<void>;
}
