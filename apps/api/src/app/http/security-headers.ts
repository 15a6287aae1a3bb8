import helmet from '@fastify/helmet';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../../platform/services';
import { firebaseOrigins } from '../settings/firebase-settings';
import { tileOrigins } from '../settings/tile-settings';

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
