import type { ClientEvents, ServerEvents } from '@synchronia/domain';
import type { Server, Socket } from 'socket.io';
import { sql } from 'kysely';
import type { Listen } from '../database/listen';
import type { Database } from '../database/store';

interface Holder {
  token: string;
  uid: string;
  userId: string;
  /** For the links in what the socket is sent. */
  origin: string;
}

type NoEvents = Record<string, never>;
export type SocketServer = Server<ClientEvents, ServerEvents, NoEvents, Holder>;
export type ShopperSocket = Socket<ClientEvents, ServerEvents, NoEvents, Holder>;

export const rooms = {
  user: (userId: string) => `user:${userId}`,
  identity: (uid: string) => `identity:${uid}`,
};

/** This server's own. Every server hears each announcement, so none needs to know another's. */
export const allSockets = ({ sockets }: SocketServer) => [...sockets.sockets.values()];

export const socketsIn = ({ sockets }: SocketServer, room: string) =>
  [...(sockets.adapter.rooms.get(room) ?? [])].flatMap((id) => sockets.sockets.get(id) ?? []);

export const connectedUserIds = (io: SocketServer) => [
  ...new Set(allSockets(io).map(({ data }) => data.userId)),
];

/**
 * Tells every server that something changed. Inside a transaction, it is heard only if that commits.
 * Socket.IO's PostgreSQL adapter would not do: it sends outside the transaction, and only from a
 * process that has sockets, which an import does not.
 */
export async function announce(db: Database, topic: string, keys: string[]) {
  await sql`select announce(${topic}, ${keys}::text[])`.execute(db);
}

type Handlers = Record<string, (keys: string[]) => void>;

export const hearAnnouncements = (listen: Listen, handlers: Handlers, onResumed: () => void) =>
  listen('announcements', {
    onResumed,
    onMessage(payload) {
      const { topic, keys } = JSON.parse(payload) as { topic: string; keys: string[] };
      // During an upgrade, a newer server may announce what this one does not know.
      handlers[topic]?.(keys);
    },
  });
