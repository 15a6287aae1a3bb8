import { join } from 'node:path';
import { ASSETS_DIR } from '../package-root';
import { diskFileStore } from './disk-file-store';
import type { FileStore } from './file-store';
import { BUNDLED_PREFIX } from './picture-urls';

const bundled = diskFileStore(join(ASSETS_DIR, 'pictures'));

/** A stored or a bundled picture. Undefined when there is none under the key. */
export const readPicture = (files: FileStore, key: string) =>
  key.startsWith(BUNDLED_PREFIX) ? bundled.get(key.slice(BUNDLED_PREFIX.length)) : files.get(key);
