import { sep } from 'node:path';
import fastifyStatic from '@fastify/static';
import { serverMessages } from '@synchronia/domain';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { WEB_BUILD_DIR } from '../package-root';
import { notFound } from './api-error';

/** Serves the built web app: the prerendered landing page, and an empty shell for other pages. */
export async function serveWebApp(app: FastifyInstance) {
  await app.register(fastifyStatic, {
    root: WEB_BUILD_DIR,
    preCompressed: true,
    suppressWarning: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // Only files in `assets` have a hash of their content in their name.
      const isHashed = path.startsWith(`${WEB_BUILD_DIR}${sep}assets${sep}`);
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  app.setNotFoundHandler((request, reply) => {
    if (!isPage(request)) throw notFound(serverMessages.routeNotFound);
    return reply.sendFile('shell.html');
  });
}

/** A missing script or picture must be a real 404, and not a page of HTML under its name. */
function isPage({ method, url }: FastifyRequest): boolean {
  const isFileOrCall = /^\/(api\/|assets\/|[^/?]+\.\w+(\?|$))/.test(url);
  return (method === 'GET' || method === 'HEAD') && !isFileOrCall;
}
