import {
  checkEmailIsFree,
  endSession,
  getSession,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import type { FastifyReply } from 'fastify';
import { sessionCookie, tokenOf } from '../../http/credentials';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { attemptsRepository } from './attempts.repository';
import { SESSION_SECONDS } from './better-auth';
import { type BuiltInIdentity, emailTaken } from './built-in-identity';
import type { Caller } from './identity';

const toIdentity = ({ uid, email, name }: Caller) => ({ id: uid, email, name });

export function authRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  identity: BuiltInIdentity,
) {
  const attempts = settings.rateLimit ? attemptsRepository(store) : undefined;
  const cookie = sessionCookie(settings.publicUrl);

  function startSession(reply: FastifyReply, { token, caller }: { token: string; caller: Caller }) {
    cookie.set(reply, token, SESSION_SECONDS);
    return { token, user: toIdentity(caller) };
  }

  route(checkEmailIsFree, async ({ body }) => {
    if (await identity.isEmailTaken(body.email)) throw emailTaken();
    return { ok: true };
  });

  route(signUpWithEmail, async ({ body, reply }) =>
    startSession(reply, await identity.signUp(body)),
  );

  route(signInWithEmail, async ({ body, reply }) => {
    await attempts?.count('sign-in', body.email);
    const session = await identity.signIn(body);
    await attempts?.forgive('sign-in', body.email);
    return startSession(reply, session);
  });

  route(getSession, async ({ request }) => {
    const token = tokenOf(request);
    const caller = token && (await identity.verify(token));
    return { user: caller ? toIdentity(caller) : null };
  });

  route(endSession, async ({ request, reply }) => {
    const token = tokenOf(request);
    if (token) await identity.signOut(token);
    cookie.clear(reply);
    return { ok: true };
  });

  route(requestPasswordReset, async ({ body }) => {
    await attempts?.count('reset-mail', body.email);
    await identity.sendResetLink(body.email);
    return { ok: true };
  });

  route(resetPassword, async ({ body }) => {
    await identity.resetPassword(body.token, body.password);
    return { ok: true };
  });
}
