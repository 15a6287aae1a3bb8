import { type Language, pickLanguage } from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Settings } from '../settings';
import { isOwnOrigin } from './origins';

export const SESSION_COOKIE = 'synchronia_session';
export const DEVICE_COOKIE = 'synchronia_device';
/** Apart, so that one browser can be a shopper's, a business's and an operator's. */
export const BACK_OFFICE_COOKIES = { staff: 'synchronia_staff', operator: 'synchronia_operator' };

const bearerOf = ({ headers }: Pick<FastifyRequest, 'headers'>) =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];

/** A bearer token if one was sent, and otherwise the browser's cookie. */
export function tokenOf({
  headers,
  cookies,
}: Pick<FastifyRequest, 'headers' | 'cookies'>): string | undefined {
  return bearerOf({ headers }) ?? cookies[SESSION_COOKIE];
}

type CookieSettings = Pick<Settings, 'origins' | 'publicUrl'>;

/** A page of `CORS_ORIGINS` that signs in or out leaves our own pages' cookie as it is. */
function ownCookie(settings: CookieSettings, name: string, path: string) {
  const options = {
    path,
    httpOnly: true,
    sameSite: 'lax',
    secure: settings.publicUrl.startsWith('https:'),
  } as const;
  const isOurs = (reply: FastifyReply) => isOwnOrigin(reply.request.headers, settings);
  return {
    set(reply: FastifyReply, token: string, maxAge: number) {
      if (isOurs(reply)) reply.setCookie(name, token, { ...options, maxAge });
    },
    clear(reply: FastifyReply) {
      if (isOurs(reply)) reply.clearCookie(name, options);
    },
  };
}

export const sessionCookie = (settings: CookieSettings) => ownCookie(settings, SESSION_COOKIE, '/');

/** A random name for the browser. It signs nobody in, and so it outlives a sign-out. */
export const deviceCookie = (settings: CookieSettings) =>
  ownCookie(settings, DEVICE_COOKIE, '/api/auth');

export type Office = keyof typeof BACK_OFFICE_COOKIES;

export const backOfficeCookie = (settings: CookieSettings, office: Office) =>
  ownCookie(settings, BACK_OFFICE_COOKIES[office], '/api/v1');

export const backOfficeTokenOf = (request: FastifyRequest, office: Office) =>
  bearerOf(request) ?? request.cookies[BACK_OFFICE_COOKIES[office]];

type Headed = Pick<FastifyRequest, 'headers'>;

export const languageOf = ({ headers }: Headed) =>
  pickLanguage(headers['accept-language']?.split(',') ?? []);

/** Makes the account's language the request's last choice, for a client that names none of ours. */
export function fallBackOn({ headers }: Headed, language: Language | undefined) {
  if (language) headers['accept-language'] = `${headers['accept-language'] ?? '*'},${language}`;
}

/** A browser opens a page with its own languages, so the app keeps the shopper's choice in a cookie. */
export const pageLanguageOf = (request: FastifyRequest) =>
  pickLanguage([request.cookies.language ?? '', languageOf(request)]);
