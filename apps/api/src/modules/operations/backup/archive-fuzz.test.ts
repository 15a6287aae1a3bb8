import { createHash, randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '@synchronia/testing';
import fc from 'fast-check';
import { migrations } from '../../../schema/migrations/migrations';
import {
  byteMutation,
  FUZZ_TIMEOUT_MS,
  fuzzOptions,
  jsonMutation,
} from '../../../testing/mutations';
import { useTestServer } from '../../../testing/test-server';
import { zipped } from '../../../testing/workbooks';
import { openArchive } from './open-archive';
import { RefusedArchive } from './manifest';
import { restoreRows } from './restore-rows';

const server = useTestServer();
const path = join(scratchFolder(), 'a.zip');
const sha256 = (content) => createHash('sha256').update(content).digest('hex');
const same = (content) => content;

const COLUMNS = ['id', 'name', 'name_key', 'latitude', 'longitude', 'service_hours', 'created_at'];
const ROWS = '["b1","Inn","inn","-1.25","36.8","[]","2030-01-02 03:04:05+00"]\n';
const DEEP = '['.repeat(20_000) + ']'.repeat(20_000);

/** Its checksums fit the damaged rows, so the damage reaches the database. */
async function archive({ zip = same, manifest = same, rows = same }) {
  const text = rows(ROWS);
  const json = JSON.stringify({
    formatVersion: 1,
    createdAt: '2030-06-01T00:00:00.000Z',
    tables: [{ name: 'businesses', columns: COLUMNS, rows: 1, sha256: sha256(text) }],
    files: [{ key: 'logos/a.webp', sha256: sha256('picture') }],
    migrations: Object.keys(migrations),
  });
  const entries = { 'tables/businesses.jsonl': text, 'files/logos/a.webp': 'picture' };
  return zip(await zipped({ 'manifest.json': manifest(json), ...entries }));
}

async function outcome(damage, use = () => undefined) {
  writeFileSync(path, await archive(damage));
  try {
    const opened = await openArchive(path, new AbortController().signal);
    await Promise.resolve(use(opened)).finally(opened.close);
    return 'read';
  } catch (error) {
    if (!(error instanceof RefusedArchive)) throw error;
    return 'refused';
  }
}

async function tryRows(opened) {
  const transaction = await server.db.startTransaction().execute();
  await restoreRows(transaction, opened).finally(() => transaction.rollback().execute());
}

const textMutation = fc.oneof(byteMutation, jsonMutation, jsonMutation);

test('the archive is whole before any damage', async () => {
  expect(await outcome({}, tryRows)).toBe('read');
});

test.each([
  ['nested too deep', (rows) => rows.replace('"[]"', DEEP)],
  ['nested too deep in a text', (rows) => rows.replace('[]', DEEP)],
  ['too long for its index', (rows) => rows.replace('b1', randomBytes(9000).toString('hex'))],
])('a value that is %s is refused, and the database works on', async (_, rows) => {
  expect(await outcome({ rows }, tryRows)).toBe('refused');
  expect(await outcome({}, tryRows)).toBe('read');
});

test.each([
  ['zip', byteMutation, 1, undefined],
  ['manifest', textMutation, 1, undefined],
  ['rows', textMutation, 0.05, tryRows],
])(
  'an archive with damage to its %s is read, or refused with a cause',
  async (part, mutation, share, use) => {
    const seen = new Set();
    const property = fc.asyncProperty(mutation, async (mutate) => {
      seen.add(await outcome({ [part]: mutate }, use));
    });
    await fc.assert(property, fuzzOptions(share));
    expect(seen).toContain('refused');
  },
  FUZZ_TIMEOUT_MS,
);
