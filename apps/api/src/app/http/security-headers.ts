import cors from '@fastify/cors';
import helmet from '@fastify/helmet';
import { BUSINESS_HEADER } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { REQUEST_ID_HEADER } from '../../platform/http/request-log';
import type { Settings } from '../../platform/settings';
import { firebaseOrigins, tileOrigins } from '../settings/service-settings';

const PERMISSIONS = 'geolocation=(self), camera=(), microphone=(), payment=(), usb=()';

export async function sendSecurityHeaders(
  app: FastifyInstance,
  { publicUrl, tiles, firebase }: Pick<Settings, 'publicUrl' | 'tiles' | 'firebase'>,
) {
  await app.register(helmet, {
    strictTransportSecurity: publicUrl.startsWith('https:'),
    contentSecurityPolicy: {
      directives: {
        // Emotion writes style elements.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', publicUrl, ...tileOrigins(tiles)],
        // Safari before 15.4 does not count a WebSocket as 'self'.
        connectSrc: ["'self'", publicUrl.replace(/^http/, 'ws'), ...firebaseOrigins(firebase)],
        fontSrc: ["'self'"],
        upgradeInsecureRequests: null,
      },
    },
  });
  app.addHook('onRequest', (_, reply, done) => {
    reply.header('permissions-policy', PERMISSIONS);
    done();
  });
}

/** For a page that the server draws, whose first script must run before any can be downloaded. */
export function allowInlineScript(reply: FastifyReply, hash: string) {
  const policy = String(reply.getHeader('content-security-policy'));
  reply.header('content-security-policy', policy.replace("script-src 'self'", `$& '${hash}'`));
}

/** For the till alone. Its QR reader starts a worker from a blob. */
export function allowScanning(reply: FastifyReply) {
  const policy = String(reply.getHeader('content-security-policy'));
  reply.header('content-security-policy', `${policy};worker-src 'self' blob:`);
  reply.header('permissions-policy', PERMISSIONS.replace('camera=()', 'camera=(self)'));
}

const PREFLIGHT_SECONDS = 7200;

/** Lets the pages of `CORS_ORIGINS` read answers. Never with credentials: they bring a token. */
export async function allowListedOrigins(
  app: FastifyInstance,
  { corsOrigins }: Pick<Settings, 'corsOrigins'>,
) {
  if (!corsOrigins.length) return;
  await app.register(cors, {
    // Given as a list, it would still send every other CORS header to any origin.
    origin: (origin, answer) => answer(null, corsOrigins.includes(origin ?? '')),
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowedHeaders: [
      'authorization',
      'content-type',
      'accept-language',
      'idempotency-key',
      BUSINESS_HEADER,
    ],
    exposedHeaders: ['date', 'retry-after', REQUEST_ID_HEADER],
    maxAge: PREFLIGHT_SECONDS,
    // A strict one refuses in plain text, which is not our error's shape.
    strictPreflight: false,
  });
}
