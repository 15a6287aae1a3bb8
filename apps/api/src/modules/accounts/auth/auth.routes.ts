import {
  checkEmailIsFree,
  checkPassword,
  endSession,
  getSession,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Caller, Route } from '../../../platform/doors';
import { DomainError } from '../../../platform/errors';
import { sessionCookie, tokenOf } from '../../../platform/http/credentials';
import { noteInLog } from '../../../platform/http/request-log';
import type { Services } from '../../../platform/services';
import { DEMO_LOGIN, findDemoLogin } from '../../operations/demo/demo-login';
import { mailPasswordChange } from './account-mails';
import { ATTEMPTS_ALLOWED, attemptsRepository } from './attempts.repository';
import { SESSION_SECONDS } from './better-auth';
import { emailTaken } from './built-in-identity';
import { assertUncommonPassword } from './common-passwords';
import type { ServerIdentity } from './create-identity';
import { guessLimits } from './guess-limits';

const toIdentity = ({ uid, email, name }: Caller) => ({ id: uid, email, name });
const agentOf = ({ headers }: FastifyRequest) => headers['user-agent'] ?? '';

export function authRoutes(
  route: Route,
  services: Pick<Services, 'settings' | 'store' | 'mailer' | 'log'>,
  identity: ServerIdentity,
) {
  const { settings, store } = services;
  const guesses = guessLimits(services);
  const attempts = settings.rateLimit ? attemptsRepository(store) : undefined;
  const cookie = sessionCookie(settings);

  function builtIn() {
    if (identity.builtIn) return identity.builtIn;
    throw new DomainError('forbidden', 'other-provider', (say) => say.otherProvider);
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

  route(signUpWithEmail, async ({ body, request, reply }) => {
    const session = await builtIn().signUp(body, agentOf(request));
    // Resets that were asked for before the login existed sent no link that works.
    await attempts?.forgive('reset-mail', body.email);
    const answer = startSession(reply, 'signed-up', session);
    await guesses.trust(session.caller, reply);
    return answer;
  });

  route(signInWithEmail, async ({ body, request, reply }) => {
    // The demo's password is public, so a limit would only let one visitor lock out the rest.
    const isDemo = body.email === DEMO_LOGIN.email && (await findDemoLogin(store));
    const isLimited = settings.rateLimit && !isDemo;
    const forgive = isLimited ? await guesses.admit(body.email, request) : undefined;
    const session = await builtIn().signIn(body, agentOf(request));
    await forgive?.();
    const answer = startSession(reply, 'signed-in', session);
    if (!isDemo) await guesses.trust(session.caller, reply);
    return answer;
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
    const counted = await attempts?.count('reset-mail', body.email);
    // A link outlasts the count, so whoever used it up has left the owner links that work.
    if (counted && counted.attempts > ATTEMPTS_ALLOWED) {
      const retryAfterSeconds = Math.ceil(counted.waitMs / 1000);
      throw new DomainError('too-many', 'too-many-requests', (say) => say.resetLinksSent, {
        retryAfterSeconds,
      });
    }
    await builtIn().sendResetLink(body.email);
    noteInLog(request, { event: 'reset-asked' });
    return { ok: true };
  });

  route(resetPassword, async ({ body, request, reply }) => {
    const owner = await builtIn().resetPassword(body.token, body.password);
    await mailPasswordChange(services, owner);
    // Whoever resets has often just used up their tries.
    await guesses.forgiveAddress(owner.email, request);
    await guesses.trust(owner, reply);
    noteInLog(request, { event: 'password-reset' });
    return { ok: true };
  });
}
