import { limits, serverMessages } from '@synchronia/domain';
import type { FastifyInstance } from 'fastify';
import { ApiError } from './api-error';

/** Takes JSON and nothing else, within the depth limit. An empty body is no body. */
export function acceptJsonBodies(app: FastifyInstance) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: unknown, text: string) => {
      const body = text.trim() ? parse(text.trim()) : undefined;
      if (isDeeperThan(limits.jsonDepth, body)) {
        throw new ApiError(400, 'too-deep', serverMessages.bodyTooDeep);
      }
      return body;
    },
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError(400, 'invalid-json', serverMessages.badJson);
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
