import { type Credentials, type Language, limits, pickLanguage } from '@synchronia/domain';
import { betterAuth } from 'better-auth';
import { isAPIError } from 'better-auth/api';
import { withRenamedTrees } from '../../../platform/database/naming';
import { sql } from 'kysely';
import { inTransaction, type Store } from '../../../platform/database/store';
import type { Caller } from '../../../platform/doors';
import { forbidden, invalid, invalidInput, unauthenticated } from '../../../platform/errors';
import { loadAuthSecret } from '../../../platform/files/generated-value';
import { dropLinkMails, type MailServices } from '../../../platform/mail/mail-queue';
import { findUser, removeLogin, setVerified } from '../users';
import { mailResetLink, RESET_LINK_SECONDS } from './account-mails';
import { attemptsAt } from './attempts';
import {
  assertUncommonPassword,
  emailTaken,
  type IdentityVerifier,
  SESSION_SECONDS,
} from './identity';
import { sessionsRepository } from './sessions';

export type BuiltInIdentity = Awaited<ReturnType<typeof createBuiltInIdentity>>;

type Owner = Pick<Caller, 'uid' | 'email' | 'sessionId'>;
type NewSession = { token: string | null; user: { id: string } };

const wrongPassword = () => invalidInput({ password: (say) => say.app.auth.wrongPassword });
const invalidLink = () => invalid('invalid-link', (say) => say.app.auth.resetLinkInvalid);
const invalidCredentials = () =>
  unauthenticated('invalid-credential', (say) => say.app.auth.invalidCredentials);

/** Accounts that need no outside service. */
export async function createBuiltInIdentity(services: MailServices) {
  const { settings, store } = services;
  const { api, $context } = await configureBetterAuth(services);
  const { password: passwords, internalAdapter } = await $context;
  const sessions = sessionsRepository(store);

  const findLogin = (key: { email: string } | { id: string }) =>
    store.db
      .selectFrom('authUsers')
      .select([
        'id as uid',
        'email',
        sql<
          string | null
        >`(select password from auth_accounts where user_id = auth_users.id limit 1)`.as('hash'),
      ])
      .where((login) => login.and(key))
      .executeTakeFirst();
  const hashOfPassword = async (email: string) => (await findLogin({ email }))?.hash ?? '';
  const isEmailTaken = async (email: string) => !!(await findLogin({ email }));

  const verifier: IdentityVerifier = {
    verify: sessions.findCaller,
    isEmailTaken,
    remove: (uid) => removeLogin(store, uid),
    endAllSessions: sessions.endAll,

    async setDisabled(uid, isDisabled) {
      if (isDisabled) await sessions.endAll(uid);
    },

    async assertRecentProof({ email, sessionId = '' }, password) {
      if (!password) throw invalidInput({ password: (say) => say.app.fields.passwordRequired });
      // By session, so that neither a stranger nor a stolen session uses up the owner's tries.
      const attempts = attemptsAt(store, 'password-check', sessionId);
      if (settings.rateLimit) await attempts.count();
      const hash = await hashOfPassword(email);
      const isRight = hash && (await passwords.verify({ hash, password }));
      if (!isRight) throw wrongPassword();
      await attempts.forgive();
    },

    async setPassword(caller, password) {
      const from = await hashOfPassword(caller.email);
      const to = await passwords.hash(password);
      await inTransaction(store, async (inner) => {
        // Nothing matches if the session has ended, or a reset came first.
        const { numAffectedRows } = await sql`
          update auth_accounts set password = ${to} where password = ${from}
            and user_id in (select user_id from auth_sessions where id = ${caller.sessionId ?? ''})`.execute(
          inner.db,
        );
        if (!numAffectedRows) throw wrongPassword();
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
    if ((await findUser(store, { uid: user.id }))?.disabledAt) {
      throw forbidden('user-disabled', (say) => say.app.auth.disabledUser);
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
        if (await isEmailTaken(body.email)) throw emailTaken();
        return refuse(error);
      });
      return open(session, userAgent);
    },

    async signIn(body: Credentials, userAgent: string) {
      const hash = await hashOfPassword(body.email);
      const session = await open(await api.signInEmail({ body }).catch(refuse), userAgent);
      // A change of password while the old one was being checked has not seen this session.
      if (hash === (await hashOfPassword(body.email))) return session;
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
      const owner = link && (await findLogin({ id: link.value }));
      if (!owner) throw invalidLink();
      await api.resetPassword({ body: { token, newPassword } }).catch(refuse);
      await retireOldPassword(store, owner);
      await setVerified(store, owner.uid, true);
      return { uid: owner.uid, email: owner.email };
    },
  };
}

/** Takes away what was handed out under it: sessions, reset links, and trust in sources. */
async function retireOldPassword(store: Store, { uid, email, sessionId }: Owner) {
  await sessionsRepository(store).endAll(uid, sessionId);
  await dropLinkMails(store, uid);
  await store.db.deleteFrom('authVerifications').where('value', '=', uid).execute();
  await store.db.deleteFrom('familiarSources').where('userId', '=', uid).execute();
  // The links that were counted no longer work, so the count must not keep a new one back.
  await attemptsAt(store, 'reset-mail', email).forgive();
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

/**
 * None of better-auth's own routes is mounted: ours call its functions. So identity calls get the
 * validation, limits and error shape of every other call, and no route hands out a stored token.
 */
async function configureBetterAuth(services: MailServices) {
  const { settings, store } = services;
  return betterAuth({
    baseURL: settings.publicUrl,
    secret: await loadAuthSecret(settings),
    database: { db: withRenamedTrees(store.db), type: 'postgres', transaction: true },
    user: { modelName: 'authUsers' },
    account: { modelName: 'authAccounts' },
    session: { modelName: 'authSessions', expiresIn: SESSION_SECONDS },
    verification: { modelName: 'authVerifications', storeIdentifier: 'hashed' },
    telemetry: { enabled: false },
    // Its warnings name the emails that people tried.
    logger: { disabled: true },
    emailAndPassword: {
      enabled: true,
      minPasswordLength: limits.passwordMinLength,
      // It counts UTF-16 units, of which an emoji has two. The contracts hold the real limit.
      maxPasswordLength: limits.passwordMaxLength * 2,
      resetPasswordTokenExpiresIn: RESET_LINK_SECONDS,
      revokeSessionsOnPasswordReset: true,
      sendResetPassword: ({ user: { id: uid, email }, token }, request) => {
        const language = pickLanguage([request?.headers.get('accept-language') ?? '']);
        return mailResetLink(services, language, { uid, email }, token);
      },
    },
  });
}
