import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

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
export async function writeArchive(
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
