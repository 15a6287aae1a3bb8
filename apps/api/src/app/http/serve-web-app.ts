import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import { paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { DomainError, notFound } from '../../platform/errors';

export const SHELL = 'shell.html';
const NOT_BUILT = 'The web app is not built. Start the server with `npm start`, which builds it.';

/** Serves the built web app's files, and an empty shell for each page that the server does not draw. */
export async function serveWebApp(app: FastifyInstance, root: string) {
  await app.register(fastifyStatic, {
    root,
    preCompressed: true,
    // The build also holds what only the server runs.
    dotfiles: 'ignore',
    suppressWarning: true,
    cacheControl: false,
    setHeaders(reply, path) {
      // Only files in `assets` have a hash of their content in their name.
      const isHashed = basename(dirname(path)) === 'assets';
      reply.header('cache-control', isHashed ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  // A username may hold what the file server would refuse outright, such as a backslash.
  app.get(`${paths.profile}/*`, (_, reply) => reply.callNotFound());

  app.setNotFoundHandler((request, reply) => {
    if (!isPage(request)) throw notFound((say) => say.routeNotFound);
    return sendPage(reply, root, SHELL);
  });
}

export function sendPage(reply: FastifyReply, root: string, name: string) {
  if (!existsSync(join(root, name))) throw new DomainError('unavailable', 'not-built', NOT_BUILT);
  return reply.sendFile(name, root);
}

/** A missing script or picture must be a real 404, and not a page of HTML under its name. */
function isPage({ method, url, headers }: FastifyRequest): boolean {
  const [path = ''] = url.split('?');
  if (method !== 'GET' && method !== 'HEAD') return false;
  if (/^\/((api|assets)(\/|$)|[^/]+\.\w+$)/.test(path)) return false;
  // Deeper down a dot may be part of a username, so what the browser asks for decides.
  return !/\.\w+$/.test(path) || (headers.accept ?? '').includes('text/html');
}
