import { apiClient } from './api-client';
import { stockUp } from './deal-sheets';
import { lastingPort } from './lasting-port';
import { signUp } from './sign-up';
import type { Installation } from './start-command';
import { startServer } from './start-server';

/** A running server with shoppers and deals, all made as a client or an operator would. */
export async function openShop(
  site: Installation,
  size: { shoppers: number; deals: number; seats: number },
) {
  const server = await startServer(site, await lastingPort());
  const api = apiClient(server.url);
  const shoppers = await signUp(api, size.shoppers);
  const [first] = shoppers;
  if (!first) throw new Error('A shop needs a shopper.');
  return { server, shoppers, dealIds: await stockUp(site, api, first, size) };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;
