import rateLimit from '@fastify/rate-limit';
import { paths } from '@synchronia/domain';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { tooManyRequests } from '../errors';

const PER_ACCOUNT_PER_MINUTE = 600;
// Generous, because a Kenyan carrier puts many phones behind one address.
const PER_ADDRESS_PER_MINUTE = 3000;
// A first visit loads some 60 scripts and pictures.
const FILES_PER_ADDRESS_PER_MINUTE = 20_000;

export type RateLimiter = (request: FastifyRequest, account: string | undefined) => Promise<void>;

export async function createRateLimiter(app: FastifyInstance): Promise<RateLimiter> {
  await app.register(rateLimit, { global: false, timeWindow: 60_000 });
  const accounts = new WeakMap<FastifyRequest, string>();
  const byAddress = app.createRateLimit({ max: PER_ADDRESS_PER_MINUTE });
  const byAccount = app.createRateLimit({
    max: PER_ACCOUNT_PER_MINUTE,
    keyGenerator: (request) => accounts.get(request) ?? '',
  });

  // Pictures and the web app's files have a wildcard for a route, and an unknown path has none.
  // The feed's page is such a file whenever the server does not draw it.
  const filesByAddress = app.createRateLimit({ max: FILES_PER_ADDRESS_PER_MINUTE });
  app.addHook('onRequest', async (request) => {
    const { url = '*' } = request.routeOptions;
    if (url.endsWith('*') || url === paths.home) assertWithin(await filesByAddress(request));
  });

  return async (request, account) => {
    if (account) accounts.set(request, account);
    assertWithin(await (account ? byAccount : byAddress)(request));
  };
}

function assertWithin(limit: Awaited<ReturnType<ReturnType<FastifyInstance['createRateLimit']>>>) {
  if (!limit.isAllowed && limit.isExceeded) throw tooManyRequests(limit.ttl);
}
