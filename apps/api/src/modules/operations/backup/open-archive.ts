import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import {
  damaged,
  fileEntry,
  MANIFEST_ENTRY,
  parseManifest,
  RefusedArchive,
  tableEntry,
} from './manifest';

// A table is streamed. The manifest and each file are held in memory whole.
const MAX_WHOLE_MB = 256;

export type Archive = Awaited<ReturnType<typeof checkedArchive>>;

/** Reads all of an archive once, so that one that is damaged is refused before any of it is used. */
export async function openArchive(path: string, signal: AbortSignal): Promise<Archive> {
  const options = { autoClose: false, strictFileNames: true };
  const zip = await yauzl.openPromise(path, options).catch(refuse);
  return checkedArchive(zip, signal).catch((error: unknown) => {
    zip.close();
    throw error;
  });
}

function refuse(error: unknown): never {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!syscall) throw damaged(message);
  throw new RefusedArchive(code === 'ENOENT' ? 'does not exist' : `cannot be read (${code})`);
}

async function checkedArchive(zip: ZipFile, signal: AbortSignal) {
  const entries = await listEntries(zip).catch(refuse);

  function entryOf(name: string) {
    const entry = entries.get(name);
    if (!entry) throw damaged(`${name} is missing`);
    return entry;
  }

  async function* chunks(name: string): AsyncGenerator<Buffer> {
    const entry = entryOf(name);
    signal.throwIfAborted();
    try {
      yield* await zip.openReadStreamPromise(entry);
    } catch (error) {
      refuse(error);
    }
  }

  function whole(name: string) {
    if (entryOf(name).uncompressedSize <= MAX_WHOLE_MB * 2 ** 20) return buffer(chunks(name));
    throw new RefusedArchive(`holds ${name}, which is larger than ${MAX_WHOLE_MB} MB`);
  }

  // The manifest cannot hold its own checksum, and yauzl leaves ZIP's own unchecked.
  const json = await whole(MANIFEST_ENTRY);
  if (crc32(json) !== entryOf(MANIFEST_ENTRY).crc32) throw failsChecksum(MANIFEST_ENTRY);
  const manifest = parseManifest(json.toString());

  const checksums = new Map([
    ...manifest.tables.map(({ name, sha256 }) => [tableEntry(name), sha256] as const),
    ...manifest.files.map(({ key, sha256 }) => [fileEntry(key), sha256] as const),
  ]);
  for (const name of entries.keys()) {
    const isExpected = checksums.has(name) || name === MANIFEST_ENTRY || name.endsWith('/');
    if (!isExpected) throw damaged(`${name} is not in the manifest`);
  }
  for (const [name, sha256] of checksums) {
    const hash = createHash('sha256');
    for await (const chunk of chunks(name)) hash.update(chunk);
    if (hash.digest('hex') !== sha256) throw failsChecksum(name);
  }

  return {
    manifest,
    file: (key: string) => whole(fileEntry(key)),
    rowBatches: (table: string) => lineBatches(chunks(tableEntry(table))),
    close: () => zip.close(),
  };
}

const failsChecksum = (name: string) => damaged(`${name} fails its checksum`);

/** yauzl itself refuses a name that is absolute or climbs with `..`. */
async function listEntries(zip: ZipFile) {
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  return entries;
}

const BATCH_CHARACTERS = 500_000;

async function* lineBatches(chunks: AsyncIterable<Buffer>) {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of chunks) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length < BATCH_CHARACTERS) continue;
    const lines = text.split('\n');
    text = lines.pop() ?? '';
    yield lines;
  }
  yield text.split('\n').filter(Boolean);
}
