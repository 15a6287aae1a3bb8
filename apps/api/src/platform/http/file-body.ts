import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';

const ANY_FILE = 'application/octet-stream';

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
