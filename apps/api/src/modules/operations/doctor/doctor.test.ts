import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, killProcesses, scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import { SMTPServer } from 'smtp-server';
import { openServices } from '../../../app/open-services';
import { readSettings } from '../../../app/settings/settings';
import { runSynchronia, startServerProcess } from '../../../testing/command-line';
import { testEnvironment } from '../../../testing/test-environment';
import { examine } from './doctor.command';

afterAll(killProcesses);

async function doctor(env, { isBuilt = true } = {}) {
  const webBuild = scratchFolder();
  if (isBuilt) writeFileSync(join(webBuild, 'index.html'), '');
  const settings = () => readSettings({ DATA_DIR: scratchFolder(), ...env });
  let report = '';
  const failures = await examine(settings, (line) => (report += line), webBuild);
  return { failures, report };
}

test('a fresh set-up passes, and no test file or database is left', async () => {
  const DATA_DIR = scratchFolder();
  const { failures, report } = await doctor({ DATA_DIR });
  expect(failures).toBe(0);
  expect(report.match(/^(ok|warn) /gm)).toHaveLength(8);
  expect(readdirSync(DATA_DIR, { recursive: true })).toEqual(['files']);
});

test('each broken service gets its own line, and no secret is printed', async () => {
  const away = `127.0.0.1:${await freePort()}`;
  const [DATA_DIR, keyFile] = [join(scratchFolder(), 'file'), join(scratchFolder(), 'key.json')];
  for (const path of [DATA_DIR, keyFile]) writeFileSync(path, 'hush');
  const env = {
    DATA_DIR,
    DATABASE_URL: `postgres://deals:hush@${away}/deals`,
    SMTP_URL: `smtp://deals:hush@${away}`,
    S3_ENDPOINT: `http://${away}`,
    S3_BUCKET: 'pictures',
    S3_ACCESS_KEY_ID: 'deals',
    S3_SECRET_ACCESS_KEY: 'hush',
    FIREBASE_PROJECT_ID: 'demo-deals',
    FIREBASE_API_KEY: 'any',
    FIREBASE_CREDENTIALS_FILE: keyFile,
  };
  const { failures, report } = await doctor(env, { isBuilt: false });
  expect(failures).toBe(6);
  for (const name of ['Database', 'Files', 'Mail']) {
    expect(report).toMatch(new RegExp(`^fail +${name} .*ECONNREFUSED`, 'm'));
  }
  expect(report).toMatch(/^fail +Sign-in .*FIREBASE_CREDENTIALS_FILE/m);
  expect(report).not.toContain('hush');
});

test('a password that the mail server quotes is hidden', async () => {
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth: ({ password }, _, done) => done(new Error(`${password} is wrong`)),
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const SMTP_URL = `smtp://deals:p%40ss@127.0.0.1:${smtp.server.address().port}`;
  const { report } = await doctor({ SMTP_URL }).finally(() => smtp.close());
  expect(report).toMatch(/^fail +Mail .*535 \*\*\* is wrong$/m);
});

test('risky public settings are named, and fail nothing', async () => {
  const risky = await doctor({ HOST: '0.0.0.0', DEMO: '1', RATE_LIMIT: 'off' });
  expect(risky.failures).toBe(0);
  expect(risky.report.match(/(?<=^warn +(In public|Mail) +)[A-Z_]+/gm)).toEqual([
    'SMTP_URL',
    'PUBLIC_URL',
    'PUBLIC_URL',
    'DEMO',
    'RATE_LIMIT',
    'OPERATOR_NAME',
    'OPERATOR_EMAIL',
  ]);
  const PUBLIC_URL = 'https://deals.example';
  expect((await doctor({ PUBLIC_URL })).report).toMatch(/^warn +In public +TRUST_PROXY/m);
  const operator = {
    OPERATOR_NAME: 'Ofa Ltd',
    OPERATOR_EMAIL: 'a@deals.example',
    PRIVACY_EMAIL: 'b@deals.example',
  };
  expect((await doctor({ ...operator, PUBLIC_URL, TRUST_PROXY: '127.0.0.1' })).report).toMatch(
    /^ok +In pub/m,
  );
});

test('a pending migration is reported and not run, and one of a newer release fails', async () => {
  const env = await testEnvironment();
  const { store, close } = await openServices(readSettings(env));
  await sql`delete from kysely_migration where name = '0015-mail'`.execute(store.db);
  await close();
  expect((await doctor(env)).report).toMatch(/^warn +Database .*will run: 1\.$/m);

  const newer = await testEnvironment();
  const opened = await openServices(readSettings(newer));
  await sql`insert into kysely_migration values ('9999-later', '')`.execute(opened.store.db);
  await opened.close();
  expect((await doctor(newer)).report).toMatch(/^fail +Database +A newer Synchronia/m);
});

test('the command works beside a running server, and exits 1 on a bad setting', async () => {
  const server = await startServerProcess(await testEnvironment());
  const { stdout } = await runSynchronia(server.env, ['doctor']).finally(server.stop);
  expect(stdout).toMatch(/^ok +Database .*no migration is pending/m);
  expect(await runSynchronia({ PORT: 'many' }, ['doctor'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/^fail +Settings +The setting PORT must be .*\n$/),
  });
});
