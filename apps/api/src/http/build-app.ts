import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import { limits } from '@synchronia/domain';
import { fastify, type FastifyBaseLogger, LogController } from 'fastify';
import { sql } from 'kysely';
import { createIdentity } from '../features/auth/create-identity';
import { partnerKeysRepository } from '../features/partner/partner-keys.repository';
import { serveRealtime } from '../features/realtime/serve-realtime';
import { speakCallersLanguage } from '../features/language/spoken-language';
import { registerRoutes } from '../features/routes';
import { serveSharePages } from '../features/share/serve-share-pages';
import { servePictures } from '../files/serve-pictures';
import { WEB_BUILD_DIR } from '../package-root';
import type { Services } from '../services';
import { firebaseOrigins } from '../settings/firebase-settings';
import { tileOrigins } from '../settings/tile-settings';
import { answerError, answerUnreadable } from './answer-error';
import { unavailable } from './api-error';
import { acceptJsonBodies } from './json-body';
import { createRateLimiter } from './rate-limiter';
import { createRouter } from './router';
import { serveTerms } from './serve-terms';
import { serveWebApp } from './serve-web-app';

export async function buildApp(services: Services, webBuildDir = WEB_BUILD_DIR) {
  const { settings, store, files } = services;
  const log: FastifyBaseLogger = services.log;
  const app = fastify({
    loggerInstance: log,
    // Fastify would log each address, and the feed's address holds the shopper's position.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: limits.jsonBodyBytes,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
    frameworkErrors: answerError,
    clientErrorHandler: answerUnreadable,
    // A request that arrives during a stop is served. Fastify's own 503 has another shape.
    return503OnClosing: false,
    // Node's default, which Fastify turns off: a stalled upload must not be held for ever.
    requestTimeout: 300_000,
  });
  app.setErrorHandler(answerError);
  acceptJsonBodies(app);
  await speakCallersLanguage(app);

  await app.register(cookie);
  await app.register(compress, { globalDecompression: false });
  await app.register(helmet, {
    strictTransportSecurity: settings.publicUrl.startsWith('https:'),
    contentSecurityPolicy: {
      directives: {
        // Emotion writes style elements, and a deal's picture may be any https address.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: [
          "'self'",
          'data:',
          'blob:',
          'https:',
          settings.publicUrl,
          ...tileOrigins(settings.tiles),
        ],
        // Safari before 15.4 does not count a WebSocket as 'self'.
        connectSrc: [
          "'self'",
          settings.publicUrl.replace(/^http/, 'ws'),
          ...firebaseOrigins(settings.firebase),
        ],
        fontSrc: ["'self'"],
        upgradeInsecureRequests: null,
      },
    },
  });

  const identity = await createIdentity(services);
  const limitRate = settings.rateLimit ? await createRateLimiter(app) : undefined;
  const partnerKeys = partnerKeysRepository(store);
  const route = createRouter(app, { settings, identity, partnerKeys, limitRate });
  registerRoutes(route, services, identity);

  app.get('/healthz', async (_, reply) => {
    reply.header('cache-control', 'no-store');
    await sql`select 1`.execute(store.db).catch((error: unknown) => {
      throw Object.assign(unavailable(), { cause: error });
    });
    return { ok: true };
  });
  servePictures(app, files);
  serveSharePages(app, services, limitRate);
  serveTerms(app);
  await serveWebApp(app, webBuildDir);
  await serveRealtime(app, services, identity);
  return app;
}
