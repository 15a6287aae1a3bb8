import type { FastifyRequest } from 'fastify';
import { forbidden } from '../errors';
import type { Settings } from '../settings';

type Origins = Pick<Settings, 'origins' | 'publicUrl'>;
type AllOrigins = Origins & Pick<Settings, 'corsOrigins'>;
type Headers = FastifyRequest['headers'];

/** The address for links in an answer: the one that the caller used, if it is one of ours. */
export function originFor({ host }: { host: string }, { origins, publicUrl }: Origins): string {
  return origins.find((origin) => origin.endsWith(`//${host}`)) ?? publicUrl;
}

/** True also with no `Origin`, which only a client that is not a browser leaves out. */
export function isOwnOrigin({ origin, host }: Headers, { origins, publicUrl }: Origins) {
  if (origin === undefined || origins.includes(origin)) return true;
  // Whoever sits on the network can serve a page at the plain twin of an https address.
  return origin.endsWith(`//${host}`) && origin !== publicUrl.replace(/^https:/, 'http:');
}

/** Our own pages, and those of `CORS_ORIGINS`. */
export const isAllowedOrigin = (headers: Headers, settings: AllOrigins) =>
  isOwnOrigin(headers, settings) || settings.corsOrigins.includes(headers.origin ?? '');

/** The cookie is for our own pages. Any other, even a listed one, must bring a token. */
export function dropForeignCookies(headers: Headers, settings: Origins) {
  if (!isOwnOrigin(headers, settings)) delete headers.cookie;
}

/** A browser names the page behind a write. An unlisted site's page may make none. */
export function assertAllowedOrigin({ method, headers }: FastifyRequest, settings: AllOrigins) {
  if (method === 'GET' || isAllowedOrigin(headers, settings)) return;
  throw forbidden('foreign-origin', (say) => say.foreignOrigin);
}
