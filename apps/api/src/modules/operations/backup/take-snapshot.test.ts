import { text } from 'node:stream/consumers';
import { sql } from 'kysely';
import { addGroupDeal } from '../../../testing/group-steps';
import { useTestServer } from '../../../testing/test-server';
import { takeSnapshot } from './back-up';

const server = useTestServer();

async function snapshot({ files = server.services.files, afterEntry } = {}) {
  const entries = {};
  await takeSnapshot({ store: server.services.store, files }, async (name, chunks) => {
    entries[name] = await text(chunks);
    await afterEntry?.(name);
    return 'checksum';
  });
  return entries;
}

test('a write that lands between two tables is in neither', async () => {
  let write;
  const entries = await snapshot({
    async afterEntry(name) {
      if (name !== 'tables/businesses.jsonl') return;
      write = addGroupDeal(server.db);
      // The embedded database makes it wait for the snapshot.
      if (server.env.DATABASE_URL) await write;
    },
  });
  expect((await write).headline).toBe('Chai for two');
  expect(entries).toMatchObject({ 'tables/businesses.jsonl': '', 'tables/deals.jsonl': '' });
});

test('a file that is stored while the others are being copied is included', async () => {
  const { files } = server.services;
  await files.put('logos/early.webp', Buffer.from('early'));
  async function* list() {
    yield* files.list();
    await files.put('logos/late.webp', Buffer.from('late'));
  }
  expect(await snapshot({ files: { ...files, list } })).toMatchObject({
    'files/logos/early.webp': 'early',
    'files/logos/late.webp': 'late',
  });
});

test('a table that no code knows of is included, without its generated column', async () => {
  await sql`
    create table later (n bigint, twice bigint generated always as (n * 2) stored, "Raw" bytea);
    insert into later (n, "Raw") values (9007199254740993, '\\x00ff'), (1, null)`.execute(
    server.db,
  );
  const entries = await snapshot();
  expect(entries['tables/later.jsonl']).toBe('["9007199254740993","\\\\x00ff"]\n["1",null]\n');
  expect(JSON.parse(entries['manifest.json']).tables).toContainEqual(
    expect.objectContaining({ name: 'later', columns: ['n', 'Raw'], rows: 2 }),
  );
});
