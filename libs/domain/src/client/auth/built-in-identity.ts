import {
  endSession,
  getSession,
  requestPasswordReset,
  resetPassword,
  signInWithEmail,
  signUpWithEmail,
} from '../../auth/auth.contract';
import type { AnswerOf, Contract, RequestOf } from '../../contracts/contract';
import { callServer } from '../api/send';
import type { KeyValueStorage } from '../platform';
import type { Identity, IdentityProvider } from './identity-provider';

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
  const call = async <Call extends Contract>(contract: Call, request: RequestOf<Call>) =>
    callServer(contract, request, { baseUrl, token: await getToken() });

  async function begin({ token, user }: NewSession) {
    await tokenStorage?.setItem(TOKEN_KEY, token);
    return toIdentity(user);
  }

  return {
    getToken,
    reauthenticate: async (password) => ({ password }),
    async restore() {
      const { user } = await call(getSession, {});
      return user && toIdentity(user);
    },
    async signUp({ username, email, password }) {
      return begin(await call(signUpWithEmail, { body: { name: username, email, password } }));
    },
    async signIn(body) {
      return begin(await call(signInWithEmail, { body }));
    },
    async signOut() {
      await call(endSession, {});
      await tokenStorage?.removeItem(TOKEN_KEY);
    },
    async sendPasswordReset(email) {
      await call(requestPasswordReset, { body: { email } });
    },
    async resetPassword(token, password) {
      await call(resetPassword, { body: { token, password } });
    },
  };
}
