import { randomUUID } from 'node:crypto';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import { limits } from '@synchronia/domain';
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { createIdentity } from '../../modules/accounts';
import { serveSharePages } from '../../modules/discovery';
import { unavailable } from '../../platform/errors';
import { servePictures } from '../../platform/files/picture-urls';
import { dropForeignCookies } from '../../platform/http/origins';
import { createRateLimiter } from '../../platform/http/rate-limiter';
import { logRequest } from '../../platform/http/request-log';
import { BACK_OFFICE_BUILD_DIR, WEB_BUILD_DIR } from '../../platform/package-root';
import type { Services } from '../../platform/services';
import { servePages } from '../pages/serve-pages';
import { serveRealtime } from '../realtime/serve-realtime';
import { answerError, answerUnreadable } from './answer-error';
import { acceptJsonBodies } from './bodies';
import { withDirectReads } from './direct-reads';
import { createRouter } from './router';
import { registerRoutes } from './routes';
import { allowListedOrigins, sendSecurityHeaders } from './security-headers';
import { serveBackOffice } from './serve-back-office';
import { serveWebApp } from './serve-web-app';

export async function buildApp(
  services: Services,
  webBuildDir = WEB_BUILD_DIR,
  backOfficeBuildDir = BACK_OFFICE_BUILD_DIR,
) {
  const { settings, store, files } = services;
  const log: FastifyBaseLogger = services.log;
  const app = fastify({
    loggerInstance: log,
    // Fastify would log each address, and the feed's address holds the shopper's position.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: () => randomUUID(),
    trustProxy: settings.trustedProxies.length > 0 && settings.trustedProxies,
    bodyLimit: limits.jsonBodyBytes,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 2000 },
    // No hook runs for an address that cannot be routed.
    frameworkErrors(error, request, reply) {
      logRequest(request, reply, settings);
      return answerError(error, request, reply);
    },
    clientErrorHandler: answerUnreadable,
    // A request that arrives during a stop is served. Fastify's own 503 has another shape.
    return503OnClosing: false,
    // Node's default, which Fastify turns off: a stalled upload must not be held for ever.
    requestTimeout: 300_000,
  });
  app.addHook('onRequest', (request, reply, done) => {
    logRequest(request, reply, settings);
    dropForeignCookies(request.headers, settings);
    done();
  });
  app.setErrorHandler(answerError);
  acceptJsonBodies(app);

  await app.register(cookie);
  await app.register(compress, { globalDecompression: false });
  await sendSecurityHeaders(app, settings);
  await allowListedOrigins(app, settings);

  const identity = await createIdentity(services);
  const limitRate = settings.rateLimit ? await createRateLimiter(app) : undefined;
  const router = createRouter(app, { settings, identity, store, limitRate });
  const { route, readerFor } = withDirectReads(router, settings);
  registerRoutes(route, { ...services, identity });

  app.get('/healthz', async (_, reply) => {
    reply.header('cache-control', 'no-store');
    await services.ping().catch((error: unknown) => {
      throw unavailable(error);
    });
    return { ok: true };
  });
  servePictures(app, files);
  serveSharePages(app, services, limitRate);
  await servePages(app, services, { webBuildDir, identity, readerFor, limitRate });
  await serveWebApp(app, webBuildDir);
  serveBackOffice(app, services, backOfficeBuildDir);
  await serveRealtime(app, services, identity);
  return app;
}

// Under the 30 s after which most process managers send SIGKILL.
const DRAIN_LIMIT_MS = 25_000;
const SWEEP_MS = 100;

/** Takes no new connection, lets the requests under way finish, and cuts off any that stall. */
export async function drain(app: FastifyInstance, limitMs = DRAIN_LIMIT_MS) {
  // Node closes only what is idle at the start, and would keep the others alive after their answer.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
  const cutOff = setTimeout(() => app.server.closeAllConnections(), limitMs);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(cutOff);
  }
}
