import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import { openFirebaseAdmin } from '../../modules/accounts/auth/firebase-identity';
import { firebaseOrigins } from './service-settings';
import { readSettings } from './settings';

const PROJECT = { FIREBASE_PROJECT_ID: 'demo-deals', FIREBASE_API_KEY: 'key' };
const EMULATOR = { ...PROJECT, FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' };
const LIVE = { ...PROJECT, FIREBASE_CREDENTIALS_FILE: 'account.json' };

test.each([
  [{}, []],
  [EMULATOR, ['http://127.0.0.1:9099']],
  [LIVE, ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com']],
])('with %j a browser may also connect to %j', (env, origins) => {
  expect(firebaseOrigins(readSettings(env).firebase)).toEqual(origins);
});

test.each([
  ['FIREBASE_PROJECT_ID', { FIREBASE_API_KEY: 'key' }],
  ['FIREBASE_PROJECT_ID', { FIREBASE_AUTH_EMULATOR_HOST: '127.0.0.1:9099' }],
  ['FIREBASE_PROJECT_ID', { ...LIVE, FIREBASE_PROJECT_ID: 'My Deals' }],
  ['FIREBASE_API_KEY', { ...LIVE, FIREBASE_API_KEY: '' }],
  ['FIREBASE_CREDENTIALS_FILE', PROJECT],
  ['FIREBASE_AUTH_EMULATOR_HOST', { ...PROJECT, FIREBASE_AUTH_EMULATOR_HOST: 'http://127.0.0.1' }],
])('%s is named when the settings are %j', (name, env) => {
  expect(() => readSettings(env)).toThrow(`The setting ${name} must be`);
});

test.each([{ HOST: '0.0.0.0' }, { PUBLIC_URL: 'https://deals.example' }, { TRUST_PROXY: '::1' }])(
  'a server made public by %j refuses the emulator',
  (env) => {
    expect(() => readSettings({ ...EMULATOR, ...env })).toThrow(/must be unset on a public server/);
    expect(readSettings({ ...LIVE, ...env }).firebase.client.projectId).toBe('demo-deals');
  },
);

test('a bad key file is refused unquoted, and a blank emulator host never reaches the SDK', () => {
  const path = join(scratchFolder(), 'account.json');
  writeFileSync(path, 'hunter2');
  process.env.FIREBASE_AUTH_EMULATOR_HOST = ' ';
  const env = { ...PROJECT, FIREBASE_CREDENTIALS_FILE: path, FIREBASE_AUTH_EMULATOR_HOST: ' ' };
  expect(() => openFirebaseAdmin(readSettings(env).firebase)).toThrow(
    /^The setting FIREBASE_CREDENTIALS_FILE must be (?!.*hunter2)/,
  );
  expect(process.env.FIREBASE_AUTH_EMULATOR_HOST).toBeUndefined();
});
