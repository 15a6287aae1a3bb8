import type { ClientEvents, ServerEvents } from '@synchronia/domain';
import {
  apiClient,
  type Installation,
  type Shopper,
  signUpConfirmed,
  startServer,
} from '@synchronia/testing';
import { io, type Socket } from 'socket.io-client';
import { stockUp } from './deal-sheets';

export const usualSize = (isShort: boolean) =>
  isShort ? { shoppers: 4, deals: 40, seats: 3 } : { shoppers: 12, deals: 400, seats: 3 };

/** A running server with shoppers and deals, all made as a client or an operator would. */
export async function openShop(
  site: Installation,
  size: { shoppers: number; deals: number; seats: number },
) {
  const server = await startServer(site);
  const api = apiClient(server.url);
  const shoppers = await signUpConfirmed(site, api, size.shoppers);
  const [first] = shoppers;
  if (!first) throw new Error('A shop needs a shopper.');
  return { server, shoppers, dealIds: await stockUp(site, api, first, size) };
}

export type Shop = Awaited<ReturnType<typeof openShop>>;

/** On a connection of its own. It reconnects by itself after a network fault. */
export const openSocket = (url: string, { token }: Shopper): Socket<ServerEvents, ClientEvents> =>
  io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
