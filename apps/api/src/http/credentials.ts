import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../settings/settings';
import { isOwnOrigin } from './origins';

export const SESSION_COOKIE = 'synchronia_session';

export const bearerOf = ({ headers }: Pick<FastifyRequest, 'headers'>) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** A bearer token if one was sent, and otherwise the browser's cookie. */
export function tokenOf({
  headers,
  cookies,
}: Pick<FastifyRequest, 'headers' | 'cookies'>): string | undefined {
  return bearerOf({ headers }) ?? cookies[SESSION_COOKIE];
}

/** A page of `CORS_ORIGINS` that signs in or out leaves our own pages' cookie as it is. */
export function sessionCookie(settings: Pick<Settings, 'origins' | 'publicUrl'>) {
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  } as const;
  const isOurs = (reply: FastifyReply) => isOwnOrigin(reply.request.headers, settings);
  return {
    set(reply: FastifyReply, token: string, maxAge: number) {
      if (isOurs(reply)) reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge });
    },
    clear(reply: FastifyReply) {
      if (isOurs(reply)) reply.clearCookie(SESSION_COOKIE, options);
    },
  };
}
