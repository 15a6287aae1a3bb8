import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { scratchFolder } from '@synchronia/testing';
import { sql } from 'kysely';
import { ZipFile } from 'yazl';
import { migrations } from '../../../schema/migrations/migrations';
import { allData } from '../../../testing/all-rows';
import { runCommand } from '../../../testing/in-process-command';
import { useTestServer } from '../../../testing/test-server';

const server = useTestServer();
const folder = scratchFolder();
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

// Format 1, spelled out, from before search had its columns. Every later release must restore it.
const MIGRATIONS = ['0001-accounts', '0002-deals', '0003-operations'];
const BUSINESSES = {
  columns: ['id', 'name', 'name_key', 'latitude', 'longitude', 'created_at'],
  text: '["b1","Mandazi Corner","mandazicorner","-1.25","36.8","2030-01-02 03:04:05.000006+00"]\n',
};
const FILES = { 'logos/a.webp': 'first picture', 'logos/b.webp': 'second picture' };

function archive({ tables = { businesses: BUSINESSES }, files = FILES, manifest, entries } = {}) {
  const all = {
    'manifest.json': JSON.stringify({
      formatVersion: 1,
      createdAt: '2030-06-01T00:00:00.000Z',
      migrations: MIGRATIONS,
      tables: Object.entries(tables).map(([name, { columns, text }]) => ({
        ...{ name, columns, rows: 1, sha256: sha256(text) },
      })),
      files: Object.entries(files).map(([key, content]) => ({ key, sha256: sha256(content) })),
      ...manifest,
    }),
    ...entries,
  };
  for (const [name, { text }] of Object.entries(tables)) all[`tables/${name}.jsonl`] = text;
  for (const [key, content] of Object.entries(files)) all[`files/${key}`] = content;
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(all)) {
    zip.addBuffer(Buffer.from(content), name, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
}

const edited = async (from, to) =>
  Buffer.from((await archive()).toString('latin1').replaceAll(from, to), 'latin1');

async function restore(bytes, services = server.services) {
  writeFileSync(join(folder, 'a.zip'), await bytes);
  return runCommand({ services }, folder, 'restore', 'a.zip');
}

async function contents() {
  const keys = [];
  for await (const key of server.services.files.list()) keys.push(key);
  return { rows: await allData(server.db), keys };
}

async function expectRefusal(cause, ...args) {
  const before = await contents();
  expect(await restore(...args)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringMatching(new RegExp(`^.*${cause}.*\n$`)),
  });
  expect(await contents()).toEqual(before);
}

const listing = (key) => archive({ manifest: { files: [{ key, sha256: sha256('') }] } });
const holding = (name, columns, text) => archive({ tables: { [name]: { columns, text } } });
const LATER = [...Object.keys(migrations), '9999-later'];

test.each([
  ['is no ZIP file', () => 'hello', 'a.zip is damaged, or is not a backup'],
  ['is cut short', async () => (await archive()).subarray(0, -30), 'is damaged'],
  ['has a changed row', () => edited('Mandazi', 'Mandazu'), 'businesses.jsonl fails its checksum'],
  ['has a changed file', () => edited('second', 'sec0nd'), 'b.webp fails its checksum'],
  ['has a changed manifest', () => edited('2030-06', '2030-07'), 'manifest.json fails its'],
  [
    'lacks a file',
    () => archive({ files: {}, manifest: { files: [{ key: 'c', sha256: 'c' }] } }),
    'files/c is missing',
  ],
  ['has a stray entry', () => archive({ entries: { stray: '' } }), 'stray is not in the manifest'],
  ['has an entry outside it', () => edited('files/logos/b', '../../logos/b'), 'invalid relative'],
  ['lists a key outside the store', () => listing('../auth-secret'), 'leads out of the store'],
  ['has an unknown column', () => holding('marks', ['x"'], '["a"]\n'), 'the column marks.x"'],
  ['has a row that is not JSON', () => holding('marks', ['name'], '["a\n'), 'is damaged.*json'],
  [
    'has a row whose parent is missing',
    () => holding('likes', ['deal_id', 'user_id', 'liked_at'], '["a","b","2030-01-01"]\n'),
    'is damaged.*foreign key',
  ],
  [
    'is in a later format',
    () => archive({ manifest: { formatVersion: 2, tables: 0 } }),
    'newer Synchronia .format 2.. Upgrade',
  ],
  [
    'has a later migration',
    () => archive({ manifest: { migrations: LATER } }),
    'newer Synchronia .migration 9999-later.. Upgrade',
  ],
])('an archive that %s changes nothing', (_, make, cause) => expectRefusal(cause, make()));

test('a file that cannot be stored takes the rows and the other files back out', async () => {
  const { files } = server.services;
  const put = (key, content) =>
    key === 'logos/b.webp' ? Promise.reject(new Error('Disk full')) : files.put(key, content);
  const services = { ...server.services, files: { ...files, put } };
  await expectRefusal('logos/b.webp cannot be stored.*Disk full', archive(), services);
});

test('a stored file is never overwritten', async () => {
  const { files } = server.services;
  await files.put('logos/b.webp', Buffer.from('mine'));
  await expectRefusal('already stored as logos/b.webp', archive());
  expect(String(await files.get('logos/b.webp'))).toBe('mine');
  await files.remove('logos/b.webp');
});

test('an archive from an earlier migration is brought up to date, into an empty database only', async () => {
  const { files } = server.services;
  await files.put('logos/a.webp', Buffer.from('first picture'));
  const tables = { businesses: BUSINESSES, own_notes: { columns: ['note'], text: '["hi"]\n' } };
  expect(await restore(archive({ tables }))).toMatchObject({
    stdout: 'Restored 1 row and 2 files, as they were at 2030-06-01T00:00:00.000Z.\n',
    stderr: "Left out the table own_notes, which is not one of Synchronia's.\n",
  });

  const { rows } = await sql`select name, to_char(created_at, 'US') as us from businesses`.execute(
    server.db,
  );
  expect(rows).toEqual([{ name: 'Mandazi Corner', us: '000006' }]);
  // Only the later migration, run over the loaded rows, can have written these.
  expect((await allData(server.db)).stock_words).toEqual(['(corner)', '(mandazi)']);
  expect(String(await files.get('logos/b.webp'))).toBe('second picture');
  const schemas = await server.db.introspection.getSchemas();
  expect(schemas.filter(({ name }) => name.includes('restore'))).toEqual([]);

  await expectRefusal('not empty .businesses has rows.*restored. Set DATA_DIR', archive());
});
