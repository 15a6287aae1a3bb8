import { fastifyCookie } from '@fastify/cookie';
import { serverMessages } from '@synchronia/domain';
import { ApiError, tooManyRequests, unavailable } from '../http/api-error';
import { tokenOf } from '../http/credentials';
import { originFor } from '../http/origins';
import type { Services } from '../services';
import type { IdentityVerifier } from '../../modules/accounts/auth/identity';
import { createBatcher } from './batcher';
import { rooms, type ShopperSocket, type SocketServer, socketsIn } from './shopper-sockets';

export const MAX_SOCKETS_PER_USER = 50;

function tokenOfSocket({ handshake: { auth, headers } }: ShopperSocket) {
  const given: unknown = auth.token;
  if (typeof given === 'string' && given) return given;
  return tokenOf({ headers, cookies: fastifyCookie.parse(headers.cookie ?? '') });
}

/** Lets in only a member, and ends their socket once its token no longer verifies. */
export function guardSessions(
  io: SocketServer,
  { settings, log }: Pick<Services, 'settings' | 'log'>,
  identity: IdentityVerifier,
) {
  async function admit(socket: ShopperSocket) {
    const token = tokenOfSocket(socket);
    const caller = token && (await identity.verify(token));
    if (!caller) throw new ApiError(401, 'unauthenticated', serverMessages.signInNeeded);
    if (!caller.viewer) throw new ApiError(403, 'profile-missing', serverMessages.profileMissing);
    const userId = caller.viewer.id;
    if (settings.rateLimit && socketsIn(io, rooms.user(userId)).length >= MAX_SOCKETS_PER_USER) {
      throw tooManyRequests(0);
    }
    const origin = originFor({ host: socket.handshake.headers.host ?? '' }, settings);
    socket.data = { token, uid: caller.uid, userId, origin, watched: new Map() };
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        if (!(error instanceof ApiError)) log.warn({ err: error }, 'A socket was not verified');
        const { status, code, message } = error instanceof ApiError ? error : unavailable();
        next(Object.assign(new Error(message), { data: { status, code, message } }));
      },
    );
  });

  async function isRevoked(token: string) {
    try {
      return !(await identity.verify(token))?.viewer;
    } catch (error) {
      // A provider that cannot be reached has revoked nothing.
      return error instanceof ApiError && [401, 403].includes(error.status);
    }
  }

  return createBatcher<ShopperSocket>(log, async (sockets) => {
    const verdicts = new Map<string, boolean>();
    for (const socket of sockets) {
      if (!socket.connected) continue;
      const { token } = socket.data;
      if (!verdicts.has(token)) verdicts.set(token, await isRevoked(token));
      if (verdicts.get(token)) socket.disconnect(true);
    }
  });
}
