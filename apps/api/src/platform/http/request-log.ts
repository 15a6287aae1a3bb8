import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../settings';

export const REQUEST_ID_HEADER = 'x-request-id';

type AccountEvent =
  | 'signed-up'
  | 'signed-in'
  | 'signed-out'
  | 'signed-out-everywhere'
  | 'password-changed'
  | 'account-disowned'
  | 'reset-asked'
  | 'password-reset'
  | 'data-exported'
  | 'account-deleted';

interface Notes {
  /** The error's code, as answered. */
  code?: string;
  /** A shopper's uid, `business ID` for a key, or `device ID`. */
  caller?: string;
  event?: AccountEvent | 'password-refused';
}

const notes = new WeakMap<FastifyRequest, Notes>();

/** Adds to the line that is written when the request ends. */
export const noteInLog = (request: FastifyRequest, more: Notes) =>
  void notes.set(request, { ...notes.get(request), ...more });

function refusalOf(status: number, { code, event }: Notes) {
  if (status === 429) return 'limit-hit';
  if (code === 'invalid-credential' || code === 'user-disabled') return 'sign-in-failed';
  if (code === 'invalid-link') return 'link-refused';
  if (event === 'password-refused') return event;
  return status === 401 || status === 403 ? 'access-denied' : undefined;
}

// The web app's files and pages, pictures, and CORS preflights all have a wildcard for a route.
const isBackground = (route = '*') => route.endsWith('*') || route === '/healthz';

/**
 * Answers the request's id, and writes one line when it ends. The line has the route's pattern and
 * never the address, which may hold a position. Only a security event says who called, and from where.
 */
export function logRequest(
  request: FastifyRequest,
  reply: FastifyReply,
  { requestLogLevel }: Pick<Settings, 'requestLogLevel'>,
) {
  const startedAt = performance.now();
  // Read now: a closed socket has no address.
  const { id, method, ip, routeOptions } = request;
  const route = routeOptions.url;
  reply.header(REQUEST_ID_HEADER, id);

  // Fastify's `onResponse` would miss a caller who hangs up.
  reply.raw.once('close', () => {
    const noted = notes.get(request) ?? {};
    const { statusCode, headersSent, writableFinished } = reply.raw;
    const refusal = refusalOf(statusCode, noted);
    const event = refusal ?? noted.event;
    const isQuiet = statusCode < 400 && isBackground(route);
    const line = {
      method,
      route,
      status: headersSent ? statusCode : undefined,
      code: noted.code,
      ms: Math.round((performance.now() - startedAt) * 10) / 10,
      ...(!writableFinished && { abandoned: true }),
      ...(event && { event, caller: noted.caller, address: ip }),
    };
    request.log[refusal ? 'warn' : isQuiet ? 'debug' : requestLogLevel](line, 'request');
  });
}
