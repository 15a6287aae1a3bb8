import { apiClient } from '../../rig/api-client';
import { stockUp } from './deal-sheets';
import { lastingPort } from '../../rig/lasting-port';
import { signUpConfirmed } from '../../rig/sign-up';
import type { Installation } from '../../rig/start-command';
import { startServer } from '../../rig/start-server';

/** A running server with shoppers and deals, all made as a client or an operator would. */
export async function openShop(
  site: Installation,
  size: { shoppers: number; deals: number; seats: number },
) {
  const server = await startServer(site, await lastingPort());
  const api = apiClient(server.url);
  const shoppers = await signUpConfirmed(site, api, size.shoppers);
  const [first] = shoppers;
  if (!first) throw new Error('A shop needs a shopper.');
  return { server, shoppers, dealIds: await stockUp(site, api, first, size) };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;
