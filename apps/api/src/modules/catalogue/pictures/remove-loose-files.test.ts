import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deleteAccount, uploadPhoto } from '@synchronia/domain';
import { scratchFolder } from '@synchronia/testing';
import { FileStoreAway } from '../../../platform/files/file-store';
import { runCommand } from '../../../testing/in-process-command';
import { square } from '../../../testing/picture-host';
import { addShopper, PASSWORD } from '../../../testing/shoppers';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer({ LOG_LEVEL: 'silent' });
const cwd = scratchFolder();

beforeAll(async () => {
  for (const colour of ['red', 'blue']) writeFileSync(join(cwd, colour), await square(colour));
});
beforeEach(async () => {
  await server.db.deleteFrom('businesses').execute();
  for (const key of await stored()) await server.services.files.remove(key);
});
afterEach(() => jest.restoreAllMocks());

async function stored() {
  const keys = [];
  for await (const key of server.services.files.list()) keys.push(key);
  return keys.sort();
}
async function storedAfterTwoDays() {
  server.advanceClock(48 * 3_600_000);
  await server.runDueJobs();
  return stored();
}
function importPictures(...images) {
  const rows = images.map((image, n) => `Kona,-1.28,36.82,Deal ${n},Treats,50,${image}`);
  writeFileSync(
    join(cwd, 'a.csv'),
    ['business,latitude,longitude,deal,category,price,images', ...rows].join('\n'),
  );
  return runCommand(server, cwd, 'import', 'a.csv');
}
const away = () => Promise.reject(new FileStoreAway('a deliberate fault'));

test('a replaced picture goes once no deal shows it', async () => {
  await importPictures('red', 'red');
  const red = await stored();
  await importPictures('blue', 'red');
  const both = await storedAfterTwoDays();
  expect(both).toHaveLength(4);
  await importPictures('blue', 'blue');
  expect(await storedAfterTwoDays()).toEqual(both.filter((key) => !red.includes(key)));
});

test('the files of an import that failed halfway go, and a file that we never stored stays', async () => {
  const { files } = server.services;
  const { put } = files;
  await put('deals/of-another-database.webp', Buffer.from('theirs'));
  jest.spyOn(files, 'put').mockImplementationOnce(put).mockImplementationOnce(away);
  expect((await importPictures('red')).exitCode).toBe(1);
  expect(await stored()).toHaveLength(2);
  expect(await storedAfterTwoDays()).toEqual(['deals/of-another-database.webp']);
});

test('the photo of an account that was deleted during an outage goes after it', async () => {
  const shopper = await addShopper(server);
  const params = { uid: shopper.uid, filename: 'me.png' };
  await shopper.call(uploadPhoto, { params, file: await square('red') });
  jest.spyOn(server.services.files, 'remove').mockImplementationOnce(away);
  expect((await shopper.call(deleteAccount, { body: { password: PASSWORD } })).status).toBe(503);
  expect(await stored()).toHaveLength(1);
  expect(await storedAfterTwoDays()).toEqual([]);
});
