import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { iso1A2Code } from '@rapideditor/country-coder';
import { defaultLinks, type Feature, FEATURES } from '@synchronia/domain';
import { OperatorError } from '../../platform/errors';
import type { Settings } from '../../platform/settings';
import { readFirebase, readS3, readTiles } from './service-settings';
import type { SettingName } from './setting-definitions';
import { type Environment, settingReader, type SettingReader } from './setting-reader';

const WEB_SCHEMES = ['https', 'http'];
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export function readSettings(env: Environment): Settings {
  const read = settingReader(env);
  const { isLocal, ...address } = readAddress(read);
  const databaseUrl = read.url('DATABASE_URL', ['postgres', 'postgresql']);
  const trustedProxies = readTrustedProxies(read);
  const isPublic = !isLocal || trustedProxies.length > 0;
  const logLevel = read.choice('LOG_LEVEL', LOG_LEVELS);
  // On a trial, a line for each request would push the address and the demo login out of sight.
  const requestLogLevel = isPublic || databaseUrl || logLevel ? 'info' : 'debug';
  const mailbox = (name: SettingName) =>
    read.parsed(name, 'an email address', (value) =>
      /^[^\s@,]+@[^\s@,]+$/.test(value) ? value : undefined,
    );
  const demoByDefault = isLocal && !databaseUrl ? '1' : '0';

  return {
    ...address,
    isPublic,
    dataDir: resolve(read.text('DATA_DIR') ?? 'data'),
    databaseUrl,
    s3: readS3(read),
    demo: (read.choice('DEMO', ['0', '1']) ?? demoByDefault) === '1',
    features: readFeatures(read),
    tiles: readTiles(read),
    regions: readRegions(read),
    searchWords: read.text('SEARCH_WORDS'),
    rateLimit: read.choice('RATE_LIMIT', ['on', 'off']) !== 'off',
    testRuns: readTestRuns(read, address.publicUrl),
    smtpUrl: read.url('SMTP_URL', ['smtp', 'smtps']),
    mailFrom:
      read.parsed('MAIL_FROM', 'an email address, such as Deals <hello@example.com>', (value) =>
        /^.*\S@\S+$/.test(value) ? value : undefined,
      ) ?? `Synchronia <no-reply@${new URL(address.publicUrl).hostname}>`,
    contactEmail: mailbox('CONTACT_EMAIL'),
    operatorEmail: mailbox('OPERATOR_EMAIL'),
    operator: {
      name: read.text('OPERATOR_NAME'),
      address: read.text('OPERATOR_ADDRESS'),
      email: mailbox('PRIVACY_EMAIL'),
      registration: read.text('OPERATOR_REGISTRATION'),
    },
    metrics: readMetrics(read, address.port),
    authSecret: read.parsed('AUTH_SECRET', 'at least 32 characters long', (value) =>
      value.length >= 32 ? value : undefined,
    ),
    firebase: readFirebase(read, { isPublic }),
    trustedProxies,
    corsOrigins: readCorsOrigins(read),
    logLevel: logLevel ?? 'info',
    requestLogLevel,
    links: {
      appStore: read.url('LINK_APP_STORE', WEB_SCHEMES) ?? defaultLinks.appStore,
      youtube: read.url('LINK_YOUTUBE', WEB_SCHEMES) ?? defaultLinks.youtube,
      instagram: read.url('LINK_INSTAGRAM', WEB_SCHEMES) ?? defaultLinks.instagram,
      facebook: read.url('LINK_FACEBOOK', WEB_SCHEMES) ?? defaultLinks.facebook,
      terms: read.url('LINK_TERMS', WEB_SCHEMES) ?? defaultLinks.terms,
      ...readSupportLinks(read),
    },
  };
}

const httpUrl = (host: string) => `http://${isIP(host) === 6 ? `[${host}]` : host}`;

const parseOrigin = (value: string) =>
  /^https?:\/\/[^/?#*]+\/?$/.test(value) && URL.canParse(value) ? new URL(value).origin : undefined;

const readHost = (read: SettingReader, name: SettingName) =>
  read.parsed(name, 'an IP address or a host name', (value) =>
    (isIP(value) || /^[a-z][\w.-]*$/i.test(value)) && URL.canParse(httpUrl(value))
      ? value
      : undefined,
  ) ?? '127.0.0.1';

function readMetrics(read: SettingReader, publicPort: number) {
  const port = read.integer('METRICS_PORT', 1, 65_535);
  if (port === publicPort)
    throw new OperatorError('The setting METRICS_PORT must differ from PORT.');
  return port ? { port, host: readHost(read, 'METRICS_HOST') } : undefined;
}

function readAddress(read: SettingReader) {
  const port = read.integer('PORT', 1, 65_535) ?? 3000;
  const host = readHost(read, 'HOST');
  const given = read.parsed('PUBLIC_URL', 'an http or https address with no path', parseOrigin);
  const originOf = (name: string) => new URL(`${httpUrl(name)}:${port}`).origin;
  const publicUrl = given ?? originOf(['0.0.0.0', '::'].includes(host) ? 'localhost' : host);

  return {
    port,
    host,
    publicUrl,
    origins: given ? [given] : [publicUrl, originOf('localhost'), originOf('127.0.0.1')],
    isLocal: !given && /^(localhost$|::1$|127\.)/.test(host),
  };
}

/** It names the server, so that a staging server's settings, copied to another, stop the start. */
const readTestRuns = (read: SettingReader, publicUrl: string) =>
  read.parsed('TEST_RUNS', "this server's own address, and only on a staging server", (value) =>
    parseOrigin(value) === publicUrl ? true : undefined,
  ) ?? false;

const commaList = (value: string) => value.split(',').map((item) => item.trim());

function readFeatures(read: SettingReader): Feature[] {
  const expected = `all, none, or a list out of ${FEATURES.join(',')}`;
  const features = read.parsed('FEATURES', expected, (value) => {
    if (/^all$/i.test(value)) return [...FEATURES];
    if (/^none$/i.test(value)) return [];
    const names = new Set(commaList(value.toLowerCase()));
    const known = FEATURES.filter((feature) => names.has(feature));
    return known.length === names.size ? known : undefined;
  });
  return features ?? [...FEATURES];
}

function readRegions(read: SettingReader): string[] {
  const regions = read.parsed('REGIONS', 'two-letter country codes, such as KE,TZ', (value) => {
    const codes = commaList(value.toUpperCase());
    return codes.every((code) => iso1A2Code(code) === code) ? codes : undefined;
  });
  return regions ?? ['KE'];
}

function readTrustedProxies(read: SettingReader): string[] {
  const expected = "the proxy's addresses or ranges, such as 127.0.0.1,10.0.0.0/8";
  const isRange = (range: string) => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(range) ?? [];
    return isIP(address) > 0 && +bits >= 1 && +bits <= (isIP(address) === 4 ? 32 : 128);
  };
  const ranges = read.parsed('TRUST_PROXY', expected, (value) =>
    commaList(value).every(isRange) ? commaList(value) : undefined,
  );
  return ranges ?? [];
}

function readCorsOrigins(read: SettingReader): string[] {
  const expected = 'http or https addresses with no path or *, such as https://app.example';
  const origins = read.parsed('CORS_ORIGINS', expected, (value) => {
    const listed = commaList(value).map(parseOrigin);
    return listed.every((origin) => origin !== undefined) ? listed : undefined;
  });
  return origins ?? [];
}

function readSupportLinks(read: SettingReader) {
  const number = read.parsed(
    'SUPPORT_WHATSAPP',
    'a phone number that starts with + and its country code',
    (value) => /^\+([1-9]\d{7,14})$/.exec(value.replace(/[\s()-]/g, ''))?.[1],
  );
  const mailbox = read.parsed('SUPPORT_EMAIL', 'an email address', (value) =>
    /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/.test(value) ? value : undefined,
  );
  return {
    supportWhatsapp: defaultLinks.supportWhatsapp + (number ?? ''),
    supportEmail: defaultLinks.supportEmail + (mailbox ?? ''),
  };
}
