import { serverMessages } from '@synchronia/domain';
import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';
import { ApiError } from './api-error';

type Origins = Pick<Settings, 'origins' | 'publicUrl'>;

/** The address for links in an answer: the one that the caller used, if it is one of ours. */
export function originFor({ host }: { host: string }, { origins, publicUrl }: Origins): string {
  return origins.find((origin) => origin.endsWith(`//${host}`)) ?? publicUrl;
}

/** True also with no `Origin`, which only a client that is not a browser leaves out. */
export const isOwnOrigin = ({ origin, host }: FastifyRequest['headers'], { origins }: Origins) =>
  origin === undefined || origins.includes(origin) || origin.endsWith(`//${host}`);

/** A browser names the page behind a write. Another site's page must not use the cookie. */
export function assertOwnOrigin({ method, headers }: FastifyRequest, settings: Origins) {
  if (method === 'GET' || isOwnOrigin(headers, settings)) return;
  throw new ApiError(403, 'foreign-origin', serverMessages.foreignOrigin);
}
