import type { Config } from '@synchronia/domain';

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
  /** A file of the operator's own search words. */
  searchWords?: string;
  rateLimit: boolean;
  /** Whether an operator's token may run the browser tests here. */
  testRuns: boolean;
  smtpUrl?: string;
  mailFrom: string;
  contactEmail?: string;
  operatorEmail?: string;
  /** Who answers for personal data, as the privacy notice names them. */
  operator: Partial<Record<'name' | 'address' | 'email' | 'registration', string>>;
  /** Where `/metrics` listens, if anywhere. */
  metrics?: { port: number; host: string };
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
