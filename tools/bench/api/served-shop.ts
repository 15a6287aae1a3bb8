import { listNearbyDeals } from '@synchronia/domain';
import {
  apiClient,
  freePort,
  type Installation,
  type Shopper,
  signUp,
  startServer,
} from '@synchronia/testing';
import { residentMegabytes } from '../../rig/measures';
import type { FeedRequest } from './feed-queries';
import { leanCall } from './lean-client';

/** The built server, with a signed-in shopper. */
export async function serveShop(site: Installation) {
  const server = await startServer(site, await freePort());
  const idleMegabytes = residentMegabytes(server.pid);
  const [shopper] = await signUp(apiClient(server.url), 1);
  if (!shopper) throw new Error('Nobody signed up.');
  return { server, shopper, idleMegabytes };
}

export function getFeed(url: string, { token }: Shopper, { circle, query }: FeedRequest) {
  const { radiusMetres: distance, ...centre } = circle;
  return leanCall(url, listNearbyDeals, { params: { ...centre, distance }, query }, token);
}
