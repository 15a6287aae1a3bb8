import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listVouchers, signInWithEmail } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import { allRows } from '../../../testing/all-rows';
import { runCommand } from '../../../testing/in-process-command';
import { PASSWORD } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';
import { openArchive } from './open-archive';

// Written by the release whose last migration was 0016, with its clock at 10 January 2090. It had
// imported SHEET. Then Kona set its chai to 250, and the operator ended the samosa deal under a
// voucher, gave the gym another number and removed the salon.
const ARCHIVE = fileURLToPath(new URL('fixtures/migration-0016.zip', import.meta.url));
const SHEET = `business,latitude,longitude,whatsapp,deal,category,price,ref
Kona,-1.2841,36.8233,0712 345 678,Chai,Treats,300,chai
Kona,-1.2841,36.8233,0712 345 678,Samosa,Treats,100,samosa
Gym,-1.29,36.82,0712 000 111,Pass,Fitness,900,pass
Salon,-1.28,36.81,,Braids,Wellness,2000,braids`;

const server = useTestServer();
const cwd = scratchFolder();
const run = (...args) => runCommand(server, cwd, ...args);
const rows = async (query) => (await sql.raw(query).execute(server.db)).rows;

beforeAll(async () =>
  expect(await run('restore', ARCHIVE)).toMatchObject({ exitCode: 0, stderr: '' }),
);

test('every row and file of the last release is restored', async () => {
  const { manifest, close } = await openArchive(ARCHIVE, new AbortController().signal);
  await close();
  const restored = await allRows(server.db);
  // Search has learnt the name that a migration gave to the shopper whose own was invisible.
  restored.user_words = restored.user_words.filter((word) => !word.endsWith(',shopper)'));
  expect(manifest.tables.map(({ name }) => [name, restored[name].length])).toEqual(
    manifest.tables.map(({ name, rows: count }) => [name, count]),
  );
  const answers = manifest.files.map(({ key }) => fetch(`${server.url}/api/v1/files/${key}`));
  expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([200, 200]);
});

test('its shopper signs in, and has the voucher back that was cut short', async () => {
  const body = { email: 'amina@example.com', password: PASSWORD };
  const { token } = (await server.call(signInWithEmail, { body })).body;
  expect((await server.call(listVouchers, {}, token)).body.vouchers).toMatchObject([
    { status: 'active', endsAt: expect.stringMatching(/^2090-01-17/) },
  ]);
});

test('its accounts, reviews, reports, groups and pictures are brought up to date', async () => {
  expect(await rows('select distinct mailbox from users')).toEqual([
    { mailbox: 'amina@example.com' },
  ]);
  expect(
    await rows(
      'select username, is_repeat from reviews join users on users.id = user_id order by 1',
    ),
  ).toEqual([
    { username: 'Amina', isRepeat: false },
    { username: 'Shopper', isRepeat: true },
  ]);
  expect(await rows('select kind, kept_username from reports')).toEqual([
    { kind: 'user', keptUsername: 'Shopper' },
  ]);
  expect(await rows('select message, repeat_key from contact_messages')).toEqual([
    { message: 'Habari', repeatKey: null },
  ]);
  expect(await rows('select headline from groups')).toEqual([{ headline: 'Pass' }]);
  expect((await run('pictures', '--json')).json).toMatchObject([
    { business: 'Gym', address: 'https://pictures.example/pass.png', failure: null },
  ]);
});

test('its sheet undoes nothing that a person may have changed, and can still change a cell', async () => {
  const importSheet = async (text) => {
    writeFileSync(join(cwd, 'a.csv'), text);
    return (await run('import', 'a.csv', '--json')).json;
  };
  // Only a business with a key could have changed a deal, so the gym's new price is the sheet's.
  expect(await importSheet(SHEET.replace('900', '950'))).toMatchObject({
    businesses: { created: 0, updated: 0 },
    deals: { created: 0, updated: 1 },
    warnings: [
      /^price was kept at 250, because it may have been changed/,
      /^the deal was kept ended/,
      /^whatsapp was kept at "\+254722999888"/,
      /^"Salon" was removed/,
    ].map((reason) => ({ reason: expect.stringMatching(reason) })),
  });
  const chai = "select price from deals where ref = 'chai'";
  await importSheet(SHEET);
  expect(await rows(chai)).toEqual([{ price: 250 }]);
  await importSheet(SHEET.replace('300', '320'));
  expect(await rows(chai)).toEqual([{ price: 320 }]);
});
