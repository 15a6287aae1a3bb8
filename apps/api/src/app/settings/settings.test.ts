import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { OperatorError } from '../../platform/errors';
import { environmentWithEnvFile } from './setting-reader';
import { readSettings } from './settings';

test('with nothing set, or only empty values, it serves the demo on loopback', () => {
  expect(readSettings({ PORT: '', DEMO: ' ' })).toMatchObject({
    publicUrl: 'http://127.0.0.1:3000',
    origins: expect.arrayContaining(['http://127.0.0.1:3000', 'http://localhost:3000']),
    demo: true,
    features: ['groups', 'reviews', 'alerts', 'map', 'share', 'friends', 'backoffice'],
    regions: ['KE'],
    rateLimit: true,
  });
});

test.each([
  [{ HOST: 'localhost' }, true],
  [{ HOST: '::1' }, true],
  [{ HOST: '0.0.0.0' }, false],
  [{ PUBLIC_URL: 'https://deals.example' }, false],
  [{ DATABASE_URL: 'postgres://db.example/deals' }, false],
  [{ DEMO: '0' }, false],
  [{ DEMO: '1', HOST: '0.0.0.0' }, true],
])('with %j the demo is %s', (env, demo) => {
  expect(readSettings(env).demo).toBe(demo);
});

test('the support links name the operator once they are set', () => {
  const env = { SUPPORT_WHATSAPP: '+254 712-345 678', SUPPORT_EMAIL: 'help@deals.example' };
  expect(readSettings(env).links).toMatchObject({
    supportWhatsapp: 'https://wa.me/254712345678',
    supportEmail: 'mailto:help@deals.example',
  });
});

test('values are read in any case and spacing', () => {
  const env = { FEATURES: 'Map, groups', REGIONS: 'ke, tz', PUBLIC_URL: 'https://Deals.example/' };
  expect(readSettings(env)).toMatchObject({
    features: ['groups', 'map'],
    regions: ['KE', 'TZ'],
    origins: ['https://deals.example'],
  });
  expect(readSettings({ FEATURES: 'None' }).features).toEqual([]);
});

test.each(
  Object.entries({
    PORT: ['http', '65536', '80.5'],
    HOST: ['my host', 'host.1'],
    PUBLIC_URL: ['deals.example', 'https://deals.example/app'],
    DATABASE_URL: ['mysql://user:hunter2@db.example/deals'],
    DEMO: ['yes'],
    FEATURES: ['groups,chat'],
    REGIONS: ['Kenya', 'KE,ZZ'],
    RATE_LIMIT: ['false'],
    SMTP_URL: ['mail.example:25'],
    MAIL_FROM: ['Synchronia'],
    AUTH_SECRET: ['hunter2'],
    TRUST_PROXY: ['true', '10.0.0.0/33'],
    CORS_ORIGINS: ['*', 'null', 'https://*.example', 'https://a.example,https://b.example/app'],
    LOG_LEVEL: ['loud'],
    SUPPORT_WHATSAPP: ['0712 345 678', '+254'],
    SUPPORT_EMAIL: ['help', 'help@deals.example?bcc=other@deals.example'],
    LINK_TERMS: ['javascript:void(0)'],
  }).flatMap(([name, values]) => values.map((value) => [name, value])),
)('%s=%s is refused by name, with no secret repeated', (name, value) => {
  const read = () => readSettings({ [name]: value });
  expect(read).toThrow(OperatorError);
  expect(read).toThrow(new RegExp(`^The setting ${name} must be (?!.*hunter2).+$`));
});

describe('.env', () => {
  test('is read as Notepad saves it, and yields to the environment', () => {
    const path = join(scratchFolder(), '.env');
    writeFileSync(path, '\uFEFFFROM_FILE="a b"\r\n# A note\r\nPATH=ignored\r\n');
    expect(environmentWithEnvFile(path)).toMatchObject({
      FROM_FILE: 'a b',
      PATH: process.env.PATH,
    });
  });

  test('may be absent, or a folder', () => {
    const path = join(scratchFolder(), '.env');
    expect(environmentWithEnvFile(path)).toBe(process.env);
    mkdirSync(path);
    expect(environmentWithEnvFile(path)).toBe(process.env);
  });
});
