import type { CommandContext } from '../../../platform/doors';
import type { Services } from '../../../platform/services';
import { writeWholeFile } from '../../../platform/terminal/write-whole-file';
import {
  describeContents,
  fileEntry,
  FORMAT_VERSION,
  type Manifest,
  MANIFEST_ENTRY,
  tableEntry,
} from './manifest';
import { openArchive } from './open-archive';
import { rowsOf, schemaOf } from './whole-tables';
import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

/** The archive gets its name only once it is on disk and has been read back. */
export async function backUp(
  { terminal, services, signal }: CommandContext,
  file: string,
  { force }: { force?: boolean },
) {
  const contents = await writeWholeFile({ cwd: terminal.cwd, file, force }, async (draft) => {
    await writeArchive(draft, signal, async (add) => takeSnapshot(await services(), add));
    const { manifest, close } = await openArchive(draft, signal);
    close();
    return describeContents(manifest);
  });
  terminal.out(`Backed up ${contents} to ${file}.\n`);
}

/** Adds the files, every table as it stood at one instant, and the manifest. */
export async function takeSnapshot(
  { store, files }: Pick<Services, 'store' | 'files'>,
  add: AddEntry,
) {
  const fileChecksums = new Map<string, string>();
  async function addNewFiles() {
    for await (const key of files.list()) {
      const content = fileChecksums.has(key) ? undefined : await files.get(key);
      // Pictures are compressed already.
      if (content)
        fileChecksums.set(key, await add(fileEntry(key), [content], { compress: false }));
    }
  }

  // The bulk goes first, because a transaction keeps the embedded database from everyone else.
  await addNewFiles();
  const snapshot = store.db.transaction().setIsolationLevel('repeatable read');
  const manifest = await snapshot.execute(async (db): Promise<Manifest> => {
    const [catalogue, rows] = [schemaOf(db), rowsOf(db)];
    await rows.pinSettings();
    const migrations = await catalogue.appliedMigrations();
    const createdAt = store.clock().toISOString();
    // That first query fixed the instant. A file is stored before a row names it, so is listed now.
    await addNewFiles();

    const tables: Manifest['tables'] = [];
    for (const table of await catalogue.tables()) {
      let count = 0;
      const text = async function* () {
        for await (const lines of rows.read(table)) {
          count += lines.length;
          yield `${lines.join('\n')}\n`;
        }
      };
      const sha256 = await add(tableEntry(table.name), text());
      const columns = table.columns.map(({ name }) => name);
      tables.push({ name: table.name, columns, rows: count, sha256 });
    }
    const listed = [...fileChecksums].map(([key, sha256]) => ({ key, sha256 }));
    return { formatVersion: FORMAT_VERSION, createdAt, migrations, tables, files: listed };
  });
  await add(MANIFEST_ENTRY, [JSON.stringify(manifest, null, 2)]);
}

type Chunks = Iterable<Buffer | string> | AsyncIterable<Buffer | string>;

/** Streams one entry into the archive, and resolves to its SHA-256. Await it before the next. */
export type AddEntry = (
  name: string,
  chunks: Chunks,
  options?: { compress: boolean },
) => Promise<string>;

const OWNER_ONLY = 0o600;
const REGULAR_FILE = 0o100000;

/** Writes a new ZIP file, that only its owner can read, with the entries that `fill` adds. */
async function writeArchive(
  path: string,
  signal: AbortSignal,
  fill: (add: AddEntry) => Promise<void>,
) {
  const file = await open(path, 'wx', OWNER_ONLY);
  const output = file.createWriteStream({ flush: true });
  const zip = new ZipFile().on('error', (error: Error) => output.destroy(error));
  const written = pipeline(zip.outputStream, output, { signal });
  // yazl passes no error along its pipes, so an entry would wait for ever on a full disk.
  const failure = new AbortController();
  written.catch((error: unknown) => failure.abort(error));

  const add: AddEntry = async (name, chunks, options) => {
    failure.signal.throwIfAborted();
    const hash = createHash('sha256');
    async function* hashed() {
      for await (const chunk of chunks) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const source = Readable.from(hashed(), { objectMode: false, signal: failure.signal });
    zip.addReadStream(source, name, { mode: REGULAR_FILE | OWNER_ONLY, ...options });
    await finished(source);
    return hash.digest('hex');
  };

  try {
    await fill(add);
    zip.end();
    await written;
  } catch (error) {
    const cause: unknown = failure.signal.reason ?? error;
    output.destroy();
    await written.catch(() => undefined);
    throw cause;
  }
}
