import type { ClientEvents, ServerEvents } from '@synchronia/domain';
import type { Server, Socket } from 'socket.io';

interface Shopper {
  token: string;
  uid: string;
  userId: string;
  /** For the links in what the socket is sent. */
  origin: string;
  /** The fingerprint of each deal as the client last had it, oldest first. */
  watched: Map<string, string>;
}

type NoEvents = Record<string, never>;
export type SocketServer = Server<ClientEvents, ServerEvents, NoEvents, Shopper>;
export type ShopperSocket = Socket<ClientEvents, ServerEvents, NoEvents, Shopper>;

export const rooms = {
  user: (userId: string) => `user:${userId}`,
  identity: (uid: string) => `identity:${uid}`,
  deal: (dealId: string) => `deal:${dealId}`,
};

/** This server's own. Every server hears each announcement, so none needs to know another's. */
export const allSockets = ({ sockets }: SocketServer) => [...sockets.sockets.values()];

export const socketsIn = ({ sockets }: SocketServer, room: string) =>
  [...(sockets.adapter.rooms.get(room) ?? [])].flatMap((id) => sockets.sockets.get(id) ?? []);

export const connectedUserIds = (io: SocketServer) => [
  ...new Set(allSockets(io).map(({ data }) => data.userId)),
];
