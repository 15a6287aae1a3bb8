import {
  checkEmailIsFree,
  checkPassword,
  endSession,
  getSession,
  requestPasswordReset,
  resetPassword,
  serverMessages,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import type { FastifyReply } from 'fastify';
import { ApiError } from '../../http/api-error';
import { sessionCookie, tokenOf } from '../../http/credentials';
import { noteInLog } from '../../http/request-log';
import type { Route } from '../../http/router';
import type { Services } from '../../services';
import { DEMO_LOGIN, findDemoLogin } from '../demo/demo-login';
import { attemptsRepository } from './attempts.repository';
import { SESSION_SECONDS } from './better-auth';
import { emailTaken } from './built-in-identity';
import { assertUncommonPassword } from './common-passwords';
import type { ServerIdentity } from './create-identity';
import type { Caller } from './identity';

const toIdentity = ({ uid, email, name }: Caller) => ({ id: uid, email, name });

export function authRoutes(
  route: Route,
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  identity: ServerIdentity,
) {
  const attempts = settings.rateLimit ? attemptsRepository(store) : undefined;
  const cookie = sessionCookie(settings);

  function builtIn() {
    if (identity.builtIn) return identity.builtIn;
    throw new ApiError(403, 'other-provider', serverMessages.otherProvider);
  }

  function startSession(
    reply: FastifyReply,
    event: 'signed-up' | 'signed-in',
    { token, caller }: { token: string; caller: Caller },
  ) {
    noteInLog(reply.request, { event, caller: caller.uid });
    cookie.set(reply, token, SESSION_SECONDS);
    return { token, user: toIdentity(caller) };
  }

  route(checkEmailIsFree, async ({ body }) => {
    if (await identity.isEmailTaken(body.email)) throw emailTaken();
    return { ok: true };
  });

  route(checkPassword, async ({ body }) => {
    await assertUncommonPassword(body.password);
    return { ok: true };
  });

  route(signUpWithEmail, async ({ body, reply }) =>
    startSession(reply, 'signed-up', await builtIn().signUp(body)),
  );

  route(signInWithEmail, async ({ body, reply }) => {
    // The demo's password is public, so a limit would only let one visitor lock out the rest.
    const isDemo = body.email === DEMO_LOGIN.email && (await findDemoLogin(store));
    if (!isDemo) await attempts?.count('sign-in', body.email);
    const session = await builtIn().signIn(body);
    await attempts?.forgive('sign-in', body.email);
    return startSession(reply, 'signed-in', session);
  });

  route(getSession, async ({ request }) => {
    const token = tokenOf(request);
    const caller = token && (await identity.verify(token));
    return { user: caller ? toIdentity(caller) : null, firebase: settings.firebase?.client };
  });

  route(endSession, async ({ request, reply }) => {
    const token = tokenOf(request);
    if (token) await identity.builtIn?.signOut(token);
    cookie.clear(reply);
    noteInLog(request, { event: 'signed-out' });
    return { ok: true };
  });

  route(requestPasswordReset, async ({ body, request }) => {
    await attempts?.count('reset-mail', body.email);
    await builtIn().sendResetLink(body.email);
    noteInLog(request, { event: 'reset-asked' });
    return { ok: true };
  });

  route(resetPassword, async ({ body, request }) => {
    await builtIn().resetPassword(body.token, body.password);
    noteInLog(request, { event: 'password-reset' });
    return { ok: true };
  });
}
