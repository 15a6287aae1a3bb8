import type { Persistence } from 'firebase/auth';
import { getSession } from '../../auth/auth.contract';
import type { FirebaseConfig } from '../../config/config.schemas';
import { FailureError } from '../../contracts/failure';
import { messages } from '../../messages/messages';
import { callServer, READ_TIMEOUT_MS, startDeadline, type Transport } from '../api/send';
import { type BuiltInOptions, createBuiltInIdentity, toIdentity } from './built-in-identity';
import type { IdentityProvider } from './identity-provider';

interface Options extends BuiltInOptions {
  /** Where Firebase may keep its session, best first. Called only if the server uses Firebase. */
  loadFirebasePersistence(): Promise<Persistence[]>;
  /** For the session lookup, in place of `fetch`. */
  transport?: Transport;
}

/**
 * Whichever provider the server is set up for. The session lookup tells which, so the built-in one
 * costs no further request, and Firebase's SDK is downloaded only where it is used.
 */
export function createConfiguredIdentity(options: Options): IdentityProvider {
  const { baseUrl, transport } = options;
  const builtIn = createBuiltInIdentity(options);
  let chosen: IdentityProvider | undefined;

  async function loadFirebase(config: FirebaseConfig) {
    const deadline = startDeadline(READ_TIMEOUT_MS);
    const loaded = await deadline.race(
      Promise.all([import('./firebase-identity'), options.loadFirebasePersistence()]),
    );
    deadline.stop();
    if (!loaded)
      throw new FailureError({ code: 'network', message: messages.general.networkFailure });
    const [{ createFirebaseIdentity }, persistence] = loaded;
    // Two callers may have waited for the same download.
    return (chosen ??= createFirebaseIdentity({ baseUrl, config, persistence }));
  }

  async function askServer() {
    const token = await builtIn.getToken();
    const { user, firebase } = await callServer(getSession, {}, { baseUrl, token, transport });
    chosen ??= firebase ? await loadFirebase(firebase) : builtIn;
    return { user, provider: chosen };
  }

  const provider = async () => chosen ?? (await askServer()).provider;

  return {
    async restore(announcedUid) {
      if (chosen) return chosen.restore(announcedUid);
      const { user, provider } = await askServer();
      return provider === builtIn ? user && toIdentity(user) : provider.restore(announcedUid);
    },
    // Only public calls are made before a provider is chosen, and they should not wait for one.
    getToken: () => (chosen ?? builtIn).getToken(),
    signUp: async (details) => (await provider()).signUp(details),
    signIn: async (credentials) => (await provider()).signIn(credentials),
    signOut: async () => (await provider()).signOut(),
    sendPasswordReset: async (email) => (await provider()).sendPasswordReset(email),
    resetPassword: async (token, password) => (await provider()).resetPassword(token, password),
    reauthenticate: async (password) => (await provider()).reauthenticate(password),
  };
}
