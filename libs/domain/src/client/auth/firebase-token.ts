import type { Auth, User } from 'firebase/auth';
import { firebaseCodeOf, throwAsFailure } from './firebase-failure';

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

  return async function getToken() {
    await auth.authStateReady();
    if (!auth.currentUser) return null;
    // With no token the server answers 401, which ends the session as under any provider.
    return youngToken(auth.currentUser).catch((error: unknown) =>
      SESSION_ENDED.includes(firebaseCodeOf(error)) ? null : throwAsFailure(error),
    );
  };
}
