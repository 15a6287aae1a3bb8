import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { notFound } from '../errors';
import { ASSETS_DIR } from '../package-root';
import { diskFileStore } from './disk-file-store';
import type { FileStore } from './file-store';

export const FILES_PATH = '/api/v1/files/';

/** Keys that start with this name a picture in `assets/pictures`, which ships with the server. */
export const BUNDLED_PREFIX = 'bundled/';

export const isOutside = (picture: string) => picture.startsWith('https://');

/** Empty for an outside address, which would tell its host who is looking. */
export function pictureUrl(origin: string, picture: string): string {
  if (!picture || isOutside(picture)) return '';
  return origin + FILES_PATH + picture.replace(/[^\w./-]+/g, encodeURIComponent);
}

const bundled = diskFileStore(join(ASSETS_DIR, 'pictures'));

/** A stored or a bundled picture. Undefined when there is none under the key. */
export const readPicture = (files: FileStore, key: string) =>
  key.startsWith(BUNDLED_PREFIX) ? bundled.get(key.slice(BUNDLED_PREFIX.length)) : files.get(key);

/** Pictures are public, because an `<img>` in the mobile app carries no token. All are WebP. */
export function servePictures(app: FastifyInstance, files: FileStore) {
  app.get<{ Params: { '*': string } }>(`${FILES_PATH}*`, async (request, reply) => {
    const key = request.params['*'];
    const isBundled = key.startsWith(BUNDLED_PREFIX);
    const picture = key.endsWith('.webp') && (await readPicture(files, key));
    if (!picture) throw notFound((say) => say.fileNotFound);

    // A stored picture's address changes with its content. A bundled one may change in a release.
    const lifetime = isBundled ? 'max-age=604800' : 'max-age=31536000, immutable';
    return reply
      .type('image/webp')
      .header('cache-control', `public, ${lifetime}`)
      .header('cross-origin-resource-policy', 'cross-origin')
      .send(picture);
  });
}
