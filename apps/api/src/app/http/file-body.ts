import { serverMessages } from '@synchronia/domain';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { UnusablePicture } from '../../platform/files/open-photo';
import { ApiError } from './api-error';

const ANY_FILE = 'application/octet-stream';
const STATUS_BY_CODE = { 'too-large': 413, 'not-a-picture': 415, unreadable: 400 };

/** Adds a route whose body is a file. Every other route still takes JSON alone. */
export function addFileRoute(app: FastifyInstance, route: RouteOptions, maxBytes: number) {
  void app.register(async (scope) => {
    // A file is judged by its content, so what the caller says it is must not matter.
    scope.addHook('onRequest', async ({ raw }) => void (raw.headers['content-type'] = ANY_FILE));
    scope.addContentTypeParser(ANY_FILE, { parseAs: 'buffer' }, (_, file, done) =>
      done(null, file),
    );
    scope.route({ ...route, bodyLimit: maxBytes });
  });
}

export const fileOf = ({ body }: FastifyRequest) =>
  Buffer.isBuffer(body) ? body : Buffer.alloc(0);

/** Answers for a file that is no usable picture. Any other error passes through. */
export function refuseUpload(error: unknown): never {
  if (!(error instanceof UnusablePicture)) throw error;
  const message = serverMessages.unusablePhoto(error.message);
  throw new ApiError(STATUS_BY_CODE[error.code], error.code, message);
}
