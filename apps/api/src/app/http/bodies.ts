import { limits } from '@synchronia/domain';
import type { FastifyInstance, RouteOptions } from 'fastify';
import { invalid } from '../../platform/errors';

/** Takes JSON and nothing else, within the depth limit. An empty body is no body. */
export function acceptJsonBodies(app: FastifyInstance) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: unknown, text: string) => {
      const body = text.trim() ? parse(text.trim()) : undefined;
      if (isDeeperThan(limits.jsonDepth, body)) {
        throw invalid('too-deep', (say) => say.bodyTooDeep);
      }
      return body;
    },
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid('invalid-json', (say) => say.badJson);
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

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
