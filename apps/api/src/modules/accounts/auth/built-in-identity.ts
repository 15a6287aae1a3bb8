import type { Credentials, Language } from '@synchronia/domain';
import { isAPIError } from 'better-auth/api';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import { DomainError, invalidInput } from '../../../platform/errors';
import type { MailServices } from '../../../platform/mail/mail-queue';
import { setVerified } from '../users';
import { attemptsAt } from './attempts';
import { configureBetterAuth } from './better-auth';
import { assertUncommonPassword, emailTaken, type IdentityVerifier } from './identity';
import { loginsRepository } from './logins';
import { sessionsRepository } from './sessions';

export type BuiltInIdentity = Awaited<ReturnType<typeof createBuiltInIdentity>>;

type Owner = Pick<Caller, 'uid' | 'email' | 'sessionId'>;
type NewSession = { token: string | null; user: { id: string } };

const invalidLink = () =>
  new DomainError('invalid', 'invalid-link', (say) => say.app.auth.resetLinkInvalid);
const invalidCredentials = () =>
  new DomainError(
    'unauthenticated',
    'invalid-credential',
    (say) => say.app.auth.invalidCredentials,
  );

/** Accounts that need no outside service. */
export async function createBuiltInIdentity(services: MailServices) {
  const { settings, store } = services;
  const { api, $context } = await configureBetterAuth(services);
  const { password: passwords, internalAdapter } = await $context;
  const sessions = sessionsRepository(store);
  const logins = loginsRepository(store);

  async function retireOldPassword(inner: Store, { uid, email, sessionId }: Owner) {
    await sessionsRepository(inner).endAll(uid, sessionId);
    await loginsRepository(inner).revokeGrants(uid);
    // The links that were counted no longer work, so the count must not keep a new one back.
    await attemptsAt(inner, 'reset-mail', email).forgive();
  }

  const verifier: IdentityVerifier = {
    verify: sessions.findCaller,
    isEmailTaken: logins.isEmailTaken,
    remove: logins.remove,
    endAllSessions: sessions.endAll,

    async setDisabled(uid, isDisabled) {
      if (isDisabled) await sessions.endAll(uid);
    },

    async assertRecentProof({ email, sessionId = '' }, password) {
      if (!password) throw invalidInput({ password: (say) => say.app.fields.passwordRequired });
      // By session, so that neither a stranger nor a stolen session uses up the owner's tries.
      const attempts = attemptsAt(store, 'password-check', sessionId);
      if (settings.rateLimit) await attempts.count();
      const hash = await logins.findPasswordHash(email);
      const isRight = hash && (await passwords.verify({ hash, password }));
      if (!isRight) throw invalidInput({ password: (say) => say.app.auth.wrongPassword });
      await attempts.forgive();
    },

    async setPassword(caller, password) {
      const from = (await logins.findPasswordHash(caller.email)) ?? '';
      const to = await passwords.hash(password);
      await inTransaction(store, async (inner) => {
        if (
          !(await loginsRepository(inner).replacePasswordHash(caller.sessionId ?? '', from, to))
        ) {
          throw invalidInput({ password: (say) => say.app.auth.wrongPassword });
        }
        await retireOldPassword(inner, caller);
      });
    },
  };

  async function open({ token, user }: NewSession, userAgent: string) {
    if (!token) throw invalidCredentials();
    await sessions.seal(token, userAgent);
    const caller = await sessions.findCaller(token);
    if (caller) return { token, caller };
    await sessions.end(token);
    if ((await sessions.findUser(user.id))?.disabledAt) {
      throw new DomainError('forbidden', 'user-disabled', (say) => say.app.auth.disabledUser);
    }
    // A demo account has no caller while the demo is off.
    throw invalidCredentials();
  }

  return {
    ...verifier,
    signOut: sessions.end,

    async signUp(body: Credentials & { name: string }, userAgent: string) {
      await assertUncommonPassword(body.password);
      const session = await api.signUpEmail({ body }).catch(async (error: unknown) => {
        // Asked afterwards, so that the loser of two sign-ups at once gets the same answer.
        if (await logins.isEmailTaken(body.email)) throw emailTaken();
        return refuse(error);
      });
      return open(session, userAgent);
    },

    async signIn(body: Credentials, userAgent: string) {
      const hash = await logins.findPasswordHash(body.email);
      const session = await open(await api.signInEmail({ body }).catch(refuse), userAgent);
      // A change of password while the old one was being checked has not seen this session.
      if (hash === (await logins.findPasswordHash(body.email))) return session;
      await sessions.end(session.token);
      throw invalidCredentials();
    },

    async sendResetLink(email: string, language: Language) {
      // A request is the one thing that better-auth hands on to the function that mails.
      const request = new Request(settings.publicUrl, { headers: { 'accept-language': language } });
      await api.requestPasswordReset({ body: { email }, request, asResponse: false }).catch(refuse);
    },

    /** Resolves to the login. The link came by mail, so it also confirms the email. */
    async resetPassword(token: string, newPassword: string) {
      await assertUncommonPassword(newPassword);
      const link = await internalAdapter.findVerificationValue(`reset-password:${token}`);
      const owner = link && (await logins.find(link.value));
      if (!owner) throw invalidLink();
      await api.resetPassword({ body: { token, newPassword } }).catch(refuse);
      await retireOldPassword(store, owner);
      await setVerified(store, owner.uid, true);
      return owner;
    },
  };
}

function refuse(error: unknown): never {
  switch (isAPIError(error) && error.body?.code) {
    case 'INVALID_EMAIL_OR_PASSWORD':
    case 'PASSWORD_TOO_LONG':
      throw invalidCredentials();
    case 'INVALID_EMAIL':
    case 'VALIDATION_ERROR':
      throw invalidInput({ email: (say) => say.app.fields.invalidEmail });
    case 'INVALID_TOKEN':
    case 'USER_NOT_FOUND':
      throw invalidLink();
    default:
      throw error;
  }
}
