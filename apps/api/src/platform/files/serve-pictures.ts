import type { FastifyInstance } from 'fastify';
import { notFound } from '../errors';
import type { FileStore } from './file-store';
import { BUNDLED_PREFIX, FILES_PATH } from './picture-urls';
import { readPicture } from './read-picture';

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
