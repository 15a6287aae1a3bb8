import type { Duplex } from 'node:stream';
import { limits } from '@synchronia/domain';
import type { FastifyInstance } from 'fastify';
import { Server } from 'socket.io';
import { HEARTBEAT_MS, type IdentityVerifier, trackPresence } from '../../modules/accounts';
import { followDeals } from '../../modules/discovery';
import { wordsFor } from '../../platform/errors';
import { languageOf } from '../../platform/http/credentials';
import { dropForeignCookies, isAllowedOrigin } from '../../platform/http/origins';
import { handshakeLimit } from '../../platform/realtime/handshake-limit';
import {
  allSockets,
  connectedUserIds,
  hearAnnouncements,
  rooms,
  type SocketServer,
  socketsIn,
} from '../../platform/realtime/sockets';
import type { Services } from '../../platform/services';
import { guardSessions } from './socket-sessions';

/** Socket.IO on the app's own port. It only passes on what the database announces. */
export async function serveRealtime(
  app: FastifyInstance,
  services: Pick<Services, 'settings' | 'store' | 'log' | 'listen'>,
  identity: IdentityVerifier,
) {
  const admit = handshakeLimit(services);
  const io: SocketServer = new Server(app.server, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: limits.jsonBodyBytes,
    allowRequest: (request, answer) => {
      if (!admit(request)) return;
      // A browser lets any site's page open a WebSocket, and sends the cookie with it.
      const { headers } = request;
      dropForeignCookies(headers, services.settings);
      answer(
        wordsFor(languageOf(request)).foreignOrigin,
        isAllowedOrigin(headers, services.settings),
      );
    },
  });
  const sessionChecks = guardSessions(io, services, identity);
  const presence = trackPresence(io, services);
  const deals = followDeals(io, services);

  io.on('connection', (socket) => {
    const { userId, uid } = socket.data;
    void socket.join([rooms.user(userId), rooms.identity(uid)]);
    presence.add([userId]);
    socket.on('deals:watch', (fingerprints) => deals.watch(socket, fingerprints));
    socket.on('disconnect', () => presence.add([userId]));
  });

  // Nothing announces an expiry, or what an outside identity provider revokes.
  function beat() {
    sessionChecks.add(allSockets(io));
    presence.add(connectedUserIds(io));
  }

  // The keys are users' ids, unless a handler names them otherwise.
  const stopHearing = await hearAnnouncements(
    services.listen,
    {
      notifications: (userIds) => io.to(userIds.map(rooms.user)).emit('notifications:changed'),
      vouchers: (userIds) => io.to(userIds.map(rooms.user)).emit('vouchers:changed'),
      friends: (userIds) => io.to(userIds.map(rooms.user)).emit('friends:changed'),
      groups(keys) {
        for (const [groupId = '', dealId = '', userId = ''] of keys.map((key) => key.split(' '))) {
          io.to(rooms.user(userId)).emit('group:changed', { groupId, dealId });
          deals.onDealsChanged([dealId]);
        }
      },
      conversations(keys) {
        for (const [conversationId = '', userId = ''] of keys.map((key) => key.split(' '))) {
          io.to(rooms.user(userId)).emit('conversation:changed', { conversationId });
        }
      },
      deals: deals.onDealsChanged,
      likes: deals.onLikesChanged,
      departures: presence.renew,
      sessions: (uids) =>
        sessionChecks.add(uids.flatMap((id) => socketsIn(io, rooms.identity(id)))),
    },
    function catchUp() {
      beat();
      io.emit('notifications:changed');
      io.emit('vouchers:changed');
      io.emit('friends:changed');
      allSockets(io).forEach(deals.catchUp);
    },
  );
  const heartbeat = setInterval(beat, HEARTBEAT_MS).unref();

  const connections = new Set<Duplex>();
  app.server.on('upgrade', (_, connection) => {
    connections.add(connection.once('close', () => connections.delete(connection)));
  });

  app.addHook('preClose', async () => {
    clearInterval(heartbeat);
    app.server.removeAllListeners('upgrade');
    io.engine.close();
    // A polite close would wait half a minute for a phone that is out of reach.
    connections.forEach((connection) => connection.destroy());
    await stopHearing();
    await Promise.all([sessionChecks, presence, deals].map(({ finished }) => finished()));
  });
}
