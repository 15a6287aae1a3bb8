import { randomBytes } from 'node:crypto';
import { normalizeIP } from '@fastify/rate-limit';
import {
  changePassword,
  checkEmailIsFree,
  checkPassword,
  confirmEmail,
  disownAccount,
  endAllSessions,
  endOtherSession,
  endSession,
  getSession,
  listSessions,
  readConfirmation,
  requestPasswordReset,
  resetPassword,
  sendConfirmation,
  signInWithEmail,
  signUpWithEmail,
} from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { type Caller, done, OK, type Route } from '../../../platform/doors';
import { DomainError } from '../../../platform/errors';
import {
  DEVICE_COOKIE,
  deviceCookie,
  fallBackOn,
  languageOf,
  sessionCookie,
  tokenOf,
} from '../../../platform/http/credentials';
import { noteInLog } from '../../../platform/http/request-log';
import { findUser, setVerified } from '../users';
import type { Accounts } from './create-identity';
import { FAMILIAR_SECONDS, type Source } from './guess-limits';
import { assertUncommonPassword, emailTaken, SESSION_SECONDS } from './identity';
import { findSessions, replacePassword, signOutEverywhere, signOutOne } from './keep-others-out';
import {
  accountOfLink,
  askForReset,
  disown,
  resendConfirmation,
  resetByLink,
  signIn,
  signUp,
} from './sign-in';

const toIdentity = ({ uid, email, name }: Caller) => ({ id: uid, email, name });

/** Puts a wrong password in the log. */
export const noteRefusedPassword = (request: FastifyRequest) => (error: unknown) => {
  if (error instanceof DomainError && error.details.fields?.password)
    noteInLog(request, { event: 'password-refused' });
  throw error;
};

export function authRoutes(route: Route, accounts: Accounts) {
  const { settings, store, identity } = accounts;
  const cookie = sessionCookie(settings);

  /** For work that proves or chooses a password. A browser at which it succeeds is known next time. */
  async function fromDevice<Result>(reply: FastifyReply, work: (from: Source) => Promise<Result>) {
    const { ip, cookies, headers } = reply.request;
    const device = cookies[DEVICE_COOKIE] || randomBytes(16).toString('base64url');
    const result = await work({
      address: normalizeIP(ip),
      device,
      userAgent: headers['user-agent'] ?? '',
    });
    deviceCookie(settings).set(reply, device, FAMILIAR_SECONDS);
    return result;
  }

  const startSession =
    (reply: FastifyReply, event: 'signed-up' | 'signed-in') =>
    ({ token, caller }: { token: string; caller: Caller }) => {
      noteInLog(reply.request, { event, caller: caller.uid });
      cookie.set(reply, token, SESSION_SECONDS);
      return { token, user: toIdentity(caller) };
    };

  route(checkEmailIsFree, async ({ body }) => {
    if (await identity.isEmailTaken(body.email)) throw emailTaken();
    return OK;
  });

  route(checkPassword, ({ body }) => assertUncommonPassword(body.password).then(done));

  route(signUpWithEmail, ({ body, reply }) =>
    fromDevice(reply, (from) =>
      signUp(accounts, body, from).then(startSession(reply, 'signed-up')),
    ),
  );

  route(signInWithEmail, ({ body, reply }) =>
    fromDevice(reply, (from) =>
      signIn(accounts, body, from).then(startSession(reply, 'signed-in')),
    ),
  );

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
    return OK;
  });

  route(requestPasswordReset, async ({ actor, body: { email }, request }) => {
    fallBackOn(request, (await findUser(store, { email }))?.language);
    await askForReset(accounts, { ...actor, language: languageOf(request) }, email);
    noteInLog(request, { event: 'reset-asked' });
    return OK;
  });

  route(resetPassword, async ({ actor, body, request, reply }) => {
    await fromDevice(reply, (from) => resetByLink(accounts, actor, body, from));
    noteInLog(request, { event: 'password-reset' });
    return OK;
  });

  route(sendConfirmation, ({ actor, body }) =>
    resendConfirmation(accounts, actor, body.returnTo).then(done),
  );

  route(readConfirmation, ({ body }) => accountOfLink(store, body.token));

  route(confirmEmail, async ({ body }) => {
    await setVerified(store, (await accountOfLink(store, body.token)).uid, true);
    return OK;
  });

  route(disownAccount, async ({ body, request }) => {
    noteInLog(request, { event: 'account-disowned', caller: await disown(accounts, body.token) });
    return OK;
  });

  route(changePassword, async ({ body, request, reply, ...who }) => {
    const { isChanged, isSignedOut } = await fromDevice(reply, (from) =>
      replacePassword(accounts, who, body, from),
    ).catch(noteRefusedPassword(request));
    if (isChanged) noteInLog(request, { event: 'password-changed' });
    return { isSignedOut };
  });

  route(listSessions, async (who) => ({ sessions: await findSessions(store, who) }));

  route(endOtherSession, async ({ params, request, ...who }) => {
    await signOutOne(store, who, params.sessionId);
    noteInLog(request, { event: 'signed-out' });
    return OK;
  });

  route(endAllSessions, async ({ request, reply, ...who }) => {
    await signOutEverywhere(accounts, who);
    cookie.clear(reply);
    noteInLog(request, { event: 'signed-out-everywhere' });
    return OK;
  });
}
