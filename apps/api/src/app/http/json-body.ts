import { limits } from '@synchronia/domain';
import type { FastifyInstance } from 'fastify';
import { DomainError } from '../../platform/errors';

/** Takes JSON and nothing else, within the depth limit. An empty body is no body. */
export function acceptJsonBodies(app: FastifyInstance) {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(
    'application/json',
    { parseAs: 'string' },
    async (_: unknown, text: string) => {
      const body = text.trim() ? parse(text.trim()) : undefined;
      if (isDeeperThan(limits.jsonDepth, body)) {
        throw new DomainError('invalid', 'too-deep', (say) => say.bodyTooDeep);
      }
      return body;
    },
  );
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DomainError('invalid', 'invalid-json', (say) => say.badJson);
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}
