import {
  endSession,
  getSession,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '../../auth/auth.contract';
import type { AnswerOf, Contract, RequestOf } from '../../contracts/contract';
import type { Messages } from '../../messages/en/catalogue';
import { callServer } from '../api/send';
import type { Identity, IdentityProvider, KeyValueStorage } from '../platform';

const TOKEN_KEY = 'sessionToken';

export interface BuiltInOptions {
  baseUrl: string;
  /** Where to keep a bearer token. A browser leaves it out, and the HttpOnly cookie is used. */
  tokenStorage?: KeyValueStorage;
}

type NewSession = AnswerOf<typeof signInWithEmail>;

export const toIdentity = ({ id, email, name }: NewSession['user']): Identity => ({
  uid: id,
  email,
  name,
});

/** The server's own accounts. */
export function createBuiltInIdentity({ baseUrl, tokenStorage }: BuiltInOptions): IdentityProvider {
  const getToken = async () => (await tokenStorage?.getItem(TOKEN_KEY)) ?? null;
  const call = async <Call extends Contract>(
    contract: Call,
    request: RequestOf<Call>,
    messages?: Messages,
  ) => callServer(contract, request, { baseUrl, messages, token: await getToken() });

  async function begin({ token, user }: NewSession) {
    await tokenStorage?.setItem(TOKEN_KEY, token);
    return toIdentity(user);
  }

  return {
    getToken,
    reauthenticate: async (password) => ({ password }),
    async restore(_, messages) {
      const { user } = await call(getSession, {}, messages);
      return user && toIdentity(user);
    },
    async signUp({ username, email, password }, messages) {
      return begin(
        await call(signUpWithEmail, { body: { name: username, email, password } }, messages),
      );
    },
    async signIn(body, messages) {
      return begin(await call(signInWithEmail, { body }, messages));
    },
    async signOut() {
      await call(endSession, {});
      await tokenStorage?.removeItem(TOKEN_KEY);
    },
    async sendPasswordReset(email, messages) {
      await call(requestPasswordReset, { body: { email } }, messages);
    },
    async resetPassword(token, password, messages) {
      await call(resetPassword, { body: { token, password } }, messages);
    },
  };
}
