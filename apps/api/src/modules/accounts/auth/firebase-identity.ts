import { randomUUID } from 'node:crypto';
import { cert, type Credential, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import type { Store } from '../../../platform/database/store';
import { invalidInput, OperatorError, unavailable } from '../../../platform/errors';
import { announce } from '../../../platform/realtime/sockets';
import type { FirebaseSettings } from '../../../platform/settings';
import { findUser } from '../users';
import { tokenChecks } from './firebase-token-checks';
import type { IdentityVerifier } from './identity';
import { sessionsRepository } from './sessions';

const RECENT_PROOF_MS = 5 * 60_000;

const NO_USER = 'auth/user-not-found';
const BAD_TOKEN = [
  NO_USER,
  'auth/argument-error',
  'auth/id-token-expired',
  'auth/id-token-revoked',
  'auth/user-disabled',
];
// The SDK gives a failure to fetch Google's keys the same code as a forged token.
const KEYS_OUT_OF_REACH = /^Error (fetching public keys|while making request)/;

/** Accounts that Firebase Authentication keeps. Clients sign in there, and bring its ID token. */
export function createFirebaseIdentity(settings: FirebaseSettings, store: Store): IdentityVerifier {
  const auth = openFirebaseAdmin(settings);
  const sessions = sessionsRepository(store);

  const checks = tokenChecks(store.clock);

  /** `true` also asks whether the user was disabled, deleted or signed out everywhere. */
  const askFirebase = (token: string) =>
    checks.run(token, () => auth.verifyIdToken(token, true).catch(undefinedFor(BAD_TOKEN)));

  async function identify(token: string) {
    const recent = checks.recall(token);
    const known = recent && (await findUser(store, { uid: recent.claims.uid }));
    // What this product itself ends or deletes takes effect at once, on every server.
    if (known && recent.at > (known.sessionsEndedAt ?? 0))
      return { claims: recent.claims, user: known };
    const claims = await askFirebase(token);
    return { claims, user: claims && (await findUser(store, { uid: claims.uid })) };
  }

  async function endAllSessions(uid: string) {
    await auth.revokeRefreshTokens(uid).catch(undefinedFor([NO_USER]));
    await sessions.noteAllEnded(uid);
    await announce(store.db, 'sessions', [uid]);
  }

  async function isSignInRevoked(uid: string, signedInAt: Date) {
    const user = await auth.getUser(uid).catch(undefinedFor([NO_USER]));
    return !user || user.disabled || signedInAt < new Date(user.tokensValidAfterTime ?? 0);
  }

  return {
    endAllSessions,
    isSignInRevoked,

    async verify(token) {
      const { claims, user } = await identify(token);
      // A project may also allow anonymous and phone sign-ins, which make no account here.
      if (!claims?.email) return undefined;
      if (user?.disabledAt) return undefined;
      return {
        uid: claims.uid,
        email: claims.email.toLowerCase(),
        name: String(claims.name ?? ''),
        shopperId: user?.id,
        language: user?.language,
        provenAt: new Date(claims.auth_time * 1000),
      };
    },

    async isEmailTaken(email) {
      const user = await auth.getUserByEmail(email).catch((error: unknown) => {
        if (codeOf(error) !== 'auth/invalid-email') return undefinedFor([NO_USER])(error);
        throw invalidInput({ email: (say) => say.app.fields.invalidEmail });
      });
      return user !== undefined;
    },

    async assertRecentProof({ uid, provenAt = new Date(0) }) {
      // Asked afresh, since the token's last check may be older than a reset at Firebase.
      const isRevoked = await isSignInRevoked(uid, provenAt);
      if (!isRevoked && +store.clock() - +provenAt <= RECENT_PROOF_MS) return;
      throw invalidInput({ password: (say) => say.proofTooOld });
    },

    async setPassword({ uid }, password) {
      await auth.updateUser(uid, { password }).catch(undefinedFor([]));
      await endAllSessions(uid);
    },

    // Firebase must know too, since a sign-in goes there and never reaches this server.
    async setDisabled(uid, disabled) {
      await auth.updateUser(uid, { disabled }).catch(undefinedFor([NO_USER]));
      if (disabled) await endAllSessions(uid);
    },

    remove: (uid) => auth.deleteUser(uid).catch(undefinedFor([NO_USER])),
  };
}

const codeOf = (error: unknown) =>
  error instanceof Error && 'code' in error ? String(error.code) : '';

/** Any other error is an outage. As a 401 it would sign every shopper out. */
const undefinedFor = (codes: string[]) => (error: unknown) => {
  const isOutage = error instanceof Error && KEYS_OUT_OF_REACH.test(error.message);
  if (codes.includes(codeOf(error)) && !isOutage) return undefined;
  throw unavailable(error);
};

const emulatorCredential: Credential = {
  getAccessToken: async () => ({ access_token: 'owner', expires_in: 3600 }),
};

export function openFirebaseAdmin({ client, credentialsFile, emulatorHost }: FirebaseSettings) {
  // The SDK reads this itself, and accepts unsigned tokens while it holds anything, even a space.
  if (emulatorHost) process.env.FIREBASE_AUTH_EMULATOR_HOST = emulatorHost;
  else delete process.env.FIREBASE_AUTH_EMULATOR_HOST;

  // Always given, or else the SDK would look for one at the cloud's metadata address.
  const credential = credentialsFile ? readServiceAccount(credentialsFile) : emulatorCredential;
  return getAuth(initializeApp({ projectId: client.projectId, credential }, randomUUID()));
}

function readServiceAccount(path: string) {
  try {
    return cert(path);
  } catch {
    // The SDK's message may quote the file, which holds a private key.
    throw new OperatorError(
      "The setting FIREBASE_CREDENTIALS_FILE must be the path of a service account's JSON key.",
    );
  }
}
