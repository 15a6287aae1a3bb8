import type { ClientEvents, ServerEvents } from '@synchronia/domain';
import { io, type Socket } from 'socket.io-client';
import type { Shopper } from '../../rig/sign-up';

/** On a connection of its own. It reconnects by itself after a network fault. */
export const openSocket = (url: string, { token }: Shopper): Socket<ServerEvents, ClientEvents> =>
  io(url, { transports: ['websocket'], forceNew: true, auth: { token } });
