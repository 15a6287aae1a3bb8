import { listNearbyDeals } from '@synchronia/domain';
import { apiClient } from '../../rig/api-client';
import { lastingPort } from '../../rig/lasting-port';
import { residentMegabytes } from '../../rig/resident-megabytes';
import { type Shopper, signUp } from '../../rig/sign-up';
import type { Installation } from '../../rig/start-command';
import { startServer } from '../../rig/start-server';
import type { FeedRequest } from './feed-queries';
import { leanCall } from './lean-client';

/** The built server, with a signed-in shopper. */
export async function serveShop(site: Installation) {
  const server = await startServer(site, await lastingPort());
  const idleMegabytes = residentMegabytes(server.pid);
  const [shopper] = await signUp(apiClient(server.url), 1);
  if (!shopper) throw new Error('Nobody signed up.');
  return { server, shopper, idleMegabytes };
}

export function getFeed(url: string, { token }: Shopper, { circle, query }: FeedRequest) {
  const { radiusMetres: distance, ...centre } = circle;
  return leanCall(url, listNearbyDeals, { params: { ...centre, distance }, query }, token);
}
