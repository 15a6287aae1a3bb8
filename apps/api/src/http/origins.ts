import { serverMessages } from '@synchronia/domain';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';
import { ApiError } from './api-error';

type Origins = Pick<Settings, 'origins' | 'publicUrl'>;

/** The address for links in an answer: the one that the caller used, if it is one of ours. */
export function originFor({ host }: FastifyRequest, { origins, publicUrl }: Origins): string {
  return origins.find((origin) => origin.endsWith(`//${host}`)) ?? publicUrl;
}

/** A browser names the page behind a write. Another site's page must not use the cookie. */
export function assertOwnOrigin({ method, headers }: FastifyRequest, { origins }: Origins) {
  const { origin, host } = headers;
  if (method === 'GET' || origin === undefined) return;
  if (origins.includes(origin) || origin.endsWith(`//${host}`)) return;
  throw new ApiError(403, 'foreign-origin', serverMessages.foreignOrigin);
}
