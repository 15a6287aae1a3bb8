import { FirebaseError, initializeApp } from 'firebase/app';
import {
  type Auth,
  confirmPasswordReset,
  connectAuthEmulator,
  createUserWithEmailAndPassword,
  EmailAuthProvider,
  initializeAuth,
  type Persistence,
  reauthenticateWithCredential,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  updateProfile,
  type User,
} from 'firebase/auth';
import { checkPassword } from '../auth/auth.contract';
import { type Failure, FailureError } from '../contracts/failure';
import { cleanText, cutText } from '../formatting/text';
import { limits } from '../limits';
import { type Messages, messages as english } from '../messages/en/catalogue';
import type { FirebaseConfig } from '../site/site.schemas';
import { callServer } from '../client/api/send';
import type { Identity, IdentityProvider } from '../client/platform';

const WRONG_PASSWORD = ['wrong-password', 'invalid-credential', 'invalid-login-credentials'];

interface Options {
  baseUrl: string;
  config: FirebaseConfig;
  persistence: Persistence[];
}

/** Firebase Authentication. Import this file lazily: it brings the SDK with it. */
export function createFirebaseIdentity({
  baseUrl,
  config,
  persistence,
}: Options): IdentityProvider {
  const auth = openAuth(config, persistence);
  // Firebase knows no list of common passwords.
  const assertGoodPassword = (password: string, messages?: Messages) =>
    callServer(checkPassword, { body: { password } }, { baseUrl, messages });

  return {
    getToken: youngTokenSource(auth),
    signOut: () => auth.signOut(),

    async restore(announcedUid) {
      await (announcedUid ? waitForUser(auth, announcedUid) : auth.authStateReady());
      return auth.currentUser && toIdentity(auth.currentUser);
    },

    async signUp({ username, email, password }, messages) {
      await assertGoodPassword(password, messages);
      const { user } = await createUserWithEmailAndPassword(auth, email, password).catch(
        refusedIn(messages),
      );
      // The name is needed there only if making the profile fails, so it is no reason to stop.
      await updateProfile(user, { displayName: username }).catch(console.warn);
      return { ...toIdentity(user), name: username };
    },

    async signIn({ email, password }, messages) {
      const { user } = await signInWithEmailAndPassword(auth, email, password).catch(
        refusedIn(messages),
      );
      return toIdentity(user);
    },

    async sendPasswordReset(email, messages) {
      auth.languageCode = messages?.general.language ?? null;
      await sendPasswordResetEmail(auth, email).catch((error: unknown) => {
        if (firebaseCodeOf(error) !== 'user-not-found') throwAsFailure(error, messages);
      });
    },

    async resetPassword(code, password, messages) {
      await assertGoodPassword(password, messages);
      await confirmPasswordReset(auth, code, password).catch(refusedIn(messages));
      await auth.signOut();
    },

    async reauthenticate(password, messages = english) {
      const user = auth.currentUser;
      // The call that follows then gets its 401.
      if (!user?.email) return {};
      const credential = EmailAuthProvider.credential(user.email, password);
      await reauthenticateWithCredential(user, credential).catch((error: unknown) => {
        if (!WRONG_PASSWORD.includes(firebaseCodeOf(error))) throwAsFailure(error, messages);
        throw new FailureError(passwordFailure(messages.auth.wrongPassword));
      });
      // The proof is the time of sign-in in the new token.
      return {};
    },
  };
}

/** An account that was made in Firebase's console has no name, or one of any length. */
function toIdentity(user: User): Identity {
  const email = user.email ?? '';
  const name = cleanText(user.displayName ?? '') || email.replace(/@.*/, '');
  return { uid: user.uid, email, name: cutText(name, limits.usernameLength) };
}

const OTHER_TAB_PATIENCE_MS = 5000;

export function openAuth(
  { projectId, apiKey, emulatorUrl }: FirebaseConfig,
  persistence: Persistence[],
) {
  // Named, because the app around this library may use the default Firebase app itself.
  const app = initializeApp({ projectId, apiKey }, 'synchronia');
  // Unlike `getAuth`, this loads no script or frame from Google.
  const auth = initializeAuth(app, { persistence });
  if (emulatorUrl) connectAuthEmulator(auth, emulatorUrl, { disableWarnings: true });
  return auth;
}

/** Another tab's word of a sign-in can arrive before the session that it stored does. */
export function waitForUser(auth: Auth, uid: string) {
  return new Promise<void>((resolve) => {
    const timer = setTimeout(finish, OTHER_TAB_PATIENCE_MS);
    const unsubscribe = auth.onAuthStateChanged((user) => user?.uid === uid && finish());
    function finish() {
      clearTimeout(timer);
      unsubscribe();
      resolve();
    }
  });
}

const MAX_TOKEN_AGE_SECONDS = 300;

const SESSION_ENDED = [
  'user-disabled',
  'user-not-found',
  'user-token-expired',
  'invalid-user-token',
  'invalid-refresh-token',
];

/** A `getToken` that never hands out an ID token older than `MAX_TOKEN_AGE_SECONDS`. */
export function youngTokenSource(auth: Auth) {
  // Timed by this device, or else one whose clock is ahead would refresh on every call.
  let lastRefresh: { token: string; atMs: number } | undefined;
  let refreshing: Promise<string> | undefined;

  async function refresh(user: User) {
    const token = await user.getIdToken(true).finally(() => (refreshing = undefined));
    lastRefresh = { token, atMs: Date.now() };
    return token;
  }

  async function youngToken(user: User) {
    const { token, issuedAtTime } = await user.getIdTokenResult();
    const issuedAtMs = token === lastRefresh?.token ? lastRefresh.atMs : Date.parse(issuedAtTime);
    if (Date.now() - issuedAtMs <= MAX_TOKEN_AGE_SECONDS * 1000) return token;
    return (refreshing ??= refresh(user));
  }

  return async function getToken(messages?: Messages) {
    await auth.authStateReady();
    if (!auth.currentUser) return null;
    // With no token the server answers 401, which ends the session as under any provider.
    return youngToken(auth.currentUser).catch((error: unknown) =>
      SESSION_ENDED.includes(firebaseCodeOf(error)) ? null : throwAsFailure(error, messages),
    );
  };
}

/** Such as `user-disabled`. Empty for an error that is not Firebase's. */
export const firebaseCodeOf = (error: unknown) =>
  error instanceof FirebaseError ? error.code.replace('auth/', '') : '';

export const passwordFailure = (message: string): Failure => ({
  code: 'invalid-input',
  message,
  fields: { password: message },
});

/** Throws Firebase's error as the failure that the built-in provider would have given. */
export function throwAsFailure(error: unknown, messages = english): never {
  const code = firebaseCodeOf(error);
  throw code ? new FailureError(failureFor(code, messages)) : error;
}

function failureFor(code: string, messages: Messages): Failure {
  const text = messages.auth;
  switch (code) {
    case 'email-already-in-use':
      return { code: 'email-taken', message: text.emailTaken };
    case 'weak-password':
    case 'password-does-not-meet-requirements':
      return passwordFailure(text.weakPassword);
    case 'expired-action-code':
    case 'invalid-action-code':
      return { code: 'invalid-link', message: text.resetLinkInvalid };
    case 'network-request-failed':
      return { code: 'network', message: messages.general.networkFailure };
    case 'too-many-requests':
      return { code, message: text.tooManyAttempts };
    default:
      return { code, message: text.providerRefused(code) };
  }
}

const refusedIn = (messages?: Messages) => (error: unknown) => throwAsFailure(error, messages);
