import { type Credentials, messages } from '@synchronia/domain';
import { isAPIError } from 'better-auth/api';
import { ApiError, invalidInput } from '../../http/api-error';
import { attemptsRepository } from './attempts.repository';
import { type AuthServices, configureBetterAuth } from './better-auth';
import { assertUncommonPassword } from './common-passwords';
import type { IdentityVerifier } from './identity';
import { sessionsRepository } from './sessions.repository';

export type BuiltInIdentity = Awaited<ReturnType<typeof createBuiltInIdentity>>;

export const emailTaken = () => new ApiError(409, 'email-taken', messages.auth.emailTaken);
const invalidCredentials = () =>
  new ApiError(401, 'invalid-credential', messages.auth.invalidCredentials);

/** Accounts that need no outside service. */
export async function createBuiltInIdentity(services: AuthServices) {
  const { api, $context } = await configureBetterAuth(services);
  const attempts = services.settings.rateLimit ? attemptsRepository(services.store) : undefined;
  const sessions = sessionsRepository(services.store);
  const verifier: IdentityVerifier = {
    verify: sessions.findCaller,
    isEmailTaken: sessions.isEmailTaken,
    remove: sessions.removeIdentity,

    async setDisabled(uid, isDisabled) {
      if (isDisabled) await sessions.endAll(uid);
    },

    async assertRecentProof({ uid, email }, password) {
      if (!password) throw invalidInput({ password: messages.auth.passwordRequired });
      // Counted with sign-ins, so that a stolen session buys no further guesses.
      await attempts?.count('sign-in', email);
      const hash = await sessions.findPasswordHash(uid);
      const isRight = hash && (await (await $context).password.verify({ hash, password }));
      if (!isRight) throw invalidInput({ password: messages.auth.wrongPassword });
      await attempts?.forgive('sign-in', email);
    },
  };

  async function open({ token, user }: { token: string | null; user: { id: string } }) {
    if (!token) throw invalidCredentials();
    await sessions.seal(token);
    const caller = await sessions.findCaller(token);
    if (caller) return { token, caller };
    await sessions.end(token);
    if ((await sessions.findUser(user.id))?.disabledAt) {
      throw new ApiError(403, 'user-disabled', messages.auth.disabledUser);
    }
    // A demo account has no caller while the demo is off.
    throw invalidCredentials();
  }

  return {
    ...verifier,
    signOut: sessions.end,

    async signUp(body: Credentials & { name: string }) {
      await assertUncommonPassword(body.password);
      const session = await api.signUpEmail({ body }).catch(async (error: unknown) => {
        // Asked afterwards, so that the loser of two sign-ups at once gets the same answer.
        if (await sessions.isEmailTaken(body.email)) throw emailTaken();
        return refuse(error);
      });
      return open(session);
    },

    async signIn(body: Credentials) {
      return open(await api.signInEmail({ body }).catch(refuse));
    },

    async sendResetLink(email: string) {
      await api.requestPasswordReset({ body: { email } }).catch(refuse);
    },

    async resetPassword(token: string, newPassword: string) {
      await assertUncommonPassword(newPassword);
      await api.resetPassword({ body: { token, newPassword } }).catch(refuse);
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
      throw invalidInput({ email: messages.fields.invalidEmail });
    case 'INVALID_TOKEN':
    case 'USER_NOT_FOUND':
      throw new ApiError(400, 'invalid-link', messages.auth.resetLinkInvalid);
    default:
      throw error;
  }
}
