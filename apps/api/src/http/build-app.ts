import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import { limits } from '@synchronia/domain';
import { fastify, type FastifyBaseLogger, LogController } from 'fastify';
import { sql } from 'kysely';
import { createBuiltInIdentity } from '../features/auth/built-in-identity';
import { registerRoutes } from '../features/routes';
import { servePictures } from '../files/serve-pictures';
import type { Services } from '../services';
import { answerError } from './answer-error';
import { acceptJsonBodies } from './json-body';
import { createRateLimiter } from './rate-limiter';
import { createRouter } from './router';
import { serveTerms } from './serve-terms';
import { serveWebApp } from './serve-web-app';

export async function buildApp(services: Services) {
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
  });
  app.setErrorHandler(answerError);
  acceptJsonBodies(app);

  await app.register(cookie);
  await app.register(compress, { globalDecompression: false });
  await app.register(helmet, {
    strictTransportSecurity: settings.publicUrl.startsWith('https:'),
    contentSecurityPolicy: {
      directives: {
        // Emotion writes style elements, and a deal's picture may be any https address.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", 'data:', 'blob:', 'https:', settings.publicUrl],
        fontSrc: ["'self'"],
        upgradeInsecureRequests: null,
      },
    },
  });

  const identity = await createBuiltInIdentity(services);
  const limitRate = settings.rateLimit ? await createRateLimiter(app) : undefined;
  registerRoutes(createRouter(app, { settings, identity, limitRate }), services, identity);

  app.get('/healthz', async () => {
    await sql`select 1`.execute(store.db);
    return { ok: true };
  });
  servePictures(app, files);
  serveTerms(app);
  await serveWebApp(app);
  return app;
}
