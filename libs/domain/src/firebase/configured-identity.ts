import type { Persistence } from 'firebase/auth';
import { getSession } from '../auth/auth.contract';
import { FailureError } from '../contracts/failure';
import { type Messages, messages as english } from '../messages/en/catalogue';
import type { FirebaseConfig } from '../site/site.schemas';
import { callServer, READ_TIMEOUT_MS, startDeadline, type Transport } from '../client/api/send';
import type { IdentityProvider } from '../client/platform';
import {
  type BuiltInOptions,
  createBuiltInIdentity,
  toIdentity,
} from '../client/auth/built-in-identity';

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

  async function loadFirebase(config: FirebaseConfig, messages: Messages) {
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

  async function askServer(messages = english) {
    const token = await builtIn.getToken();
    const { user, firebase } = await callServer(
      getSession,
      {},
      { baseUrl, token, transport, messages },
    );
    chosen ??= firebase ? await loadFirebase(firebase, messages) : builtIn;
    return { user, provider: chosen };
  }

  const provider = async (messages?: Messages) => chosen ?? (await askServer(messages)).provider;

  return {
    async restore(announcedUid, messages) {
      if (chosen) return chosen.restore(announcedUid, messages);
      const { user, provider } = await askServer(messages);
      return provider === builtIn
        ? user && toIdentity(user)
        : provider.restore(announcedUid, messages);
    },
    // Only public calls are made before a provider is chosen, and they should not wait for one.
    getToken: (messages) => (chosen ?? builtIn).getToken(messages),
    signUp: async (details, messages) => (await provider(messages)).signUp(details, messages),
    signIn: async (credentials, messages) =>
      (await provider(messages)).signIn(credentials, messages),
    signOut: async () => (await provider()).signOut(),
    sendPasswordReset: async (email, messages) =>
      (await provider(messages)).sendPasswordReset(email, messages),
    resetPassword: async (token, password, messages) =>
      (await provider(messages)).resetPassword(token, password, messages),
    reauthenticate: async (password, messages) =>
      (await provider(messages)).reauthenticate(password, messages),
  };
}
