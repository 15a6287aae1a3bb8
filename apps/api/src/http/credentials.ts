import type { FastifyReply, FastifyRequest } from 'fastify';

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

export function sessionCookie(publicUrl: string) {
  const options = {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: publicUrl.startsWith('https:'),
  } as const;
  return {
    set: (reply: FastifyReply, token: string, maxAge: number) =>
      void reply.setCookie(SESSION_COOKIE, token, { ...options, maxAge }),
    clear: (reply: FastifyReply) => void reply.clearCookie(SESSION_COOKIE, options),
  };
}
