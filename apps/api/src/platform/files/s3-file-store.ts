import sax from 'sax';
import type { S3Settings } from '../settings';
import { type FileStore, FileStoreAway } from './file-store';
import { s3Client } from './s3-client';

const MAX_KEY_BYTES = 1024;
// Some stores keep each part of a key as a file's name.
const MAX_PART_BYTES = 255;

/** An address drops `.` and `..`, so a key with those would name another file, or another bucket. */
const isKey = (key: string) =>
  Buffer.byteLength(key) <= MAX_KEY_BYTES &&
  !/[\\\p{Control}\p{Surrogate}]/u.test(key) &&
  key
    .split('/')
    .every((part) => !/^\.{0,2}$/.test(part) && Buffer.byteLength(part) <= MAX_PART_BYTES);

function pathOf(key: string) {
  if (!isKey(key)) throw new Error(`The file key ${key} leads out of the store.`);
  return `/${key.split('/').map(encodeURIComponent).join('/')}`;
}

export function s3FileStore(settings: S3Settings, keysPerPage = 1000): FileStore {
  const call = s3Client(settings);

  async function* keysUnder(prefix: string) {
    const query = `?list-type=2&max-keys=${keysPerPage}&prefix=${encodeURIComponent(prefix)}`;
    let token: string | undefined;
    do {
      const after = token ? `&continuation-token=${encodeURIComponent(token)}` : '';
      const page = readListing(String(await call('GET', query + after)));
      // This also leaves out the empty `folder/` objects that consoles make.
      yield* page.keys.filter(isKey);
      token = page.nextToken;
    } while (token);
  }

  return {
    put: async (key, content) => void (await call('PUT', pathOf(key), content)),
    get: async (key) => (isKey(key) ? call('GET', pathOf(key)) : undefined),
    async remove(key) {
      const path = pathOf(key);
      for await (const inside of keysUnder(`${key}/`)) await call('DELETE', pathOf(inside));
      await call('DELETE', path);
    },
    list: () => keysUnder(''),
  };
}

/** One page of ListObjectsV2. Anything else is refused, or a backup would take it for no files. */
function readListing(xml: string) {
  const keys: string[] = [];
  let nextToken: string | undefined;
  let isListing = false;
  let text = '';

  const refuse = () => {
    throw new FileStoreAway('its answer is not a list of files');
  };
  const parser = sax.parser(true);
  parser.onerror = refuse;
  parser.onopentag = () => (text = '');
  parser.ontext = (more) => (text += more);
  parser.onclosetag = (name) => {
    if (name === 'Key') keys.push(text);
    if (name === 'NextContinuationToken') nextToken = text;
    if (name === 'ListBucketResult') isListing = true;
  };
  parser.write(xml).close();
  if (!isListing) refuse();
  return { keys, nextToken };
}
