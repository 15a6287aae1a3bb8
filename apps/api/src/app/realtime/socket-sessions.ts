import { fastifyCookie } from '@fastify/cookie';
import { type IdentityVerifier, requireProfile, requireSignedIn } from '../../modules/accounts';
import { DomainError, tooManyRequests, unavailable } from '../../platform/errors';
import { languageOf, tokenOf } from '../../platform/http/credentials';
import { originFor } from '../../platform/http/origins';
import { createBatcher } from '../../platform/realtime/batcher';
import {
  rooms,
  type ShopperSocket,
  type SocketServer,
  socketsIn,
} from '../../platform/realtime/sockets';
import type { Services } from '../../platform/services';
import { toAnswer } from '../http/answer-error';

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
    const token = tokenOfSocket(socket) ?? '';
    const caller = requireSignedIn(token ? await identity.verify(token) : undefined);
    const userId = requireProfile(caller);
    if (settings.rateLimit && socketsIn(io, rooms.user(userId)).length >= MAX_SOCKETS_PER_USER) {
      throw tooManyRequests(0);
    }
    const origin = originFor({ host: socket.handshake.headers.host ?? '' }, settings);
    socket.data = { token, uid: caller.uid, userId, origin };
  }

  io.use((socket, next) => {
    admit(socket).then(
      () => next(),
      (error: unknown) => {
        if (!(error instanceof DomainError)) log.warn({ err: error }, 'A socket was not verified');
        const refusal = error instanceof DomainError ? error : unavailable();
        const { status, code, message } = toAnswer(refusal, languageOf(socket.handshake));
        next(Object.assign(new Error(message), { data: { status, code, message } }));
      },
    );
  });

  async function isRevoked(token: string) {
    try {
      return !(await identity.verify(token))?.shopperId;
    } catch (error) {
      // A provider that cannot be reached has revoked nothing.
      return error instanceof DomainError && ['unauthenticated', 'forbidden'].includes(error.kind);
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
