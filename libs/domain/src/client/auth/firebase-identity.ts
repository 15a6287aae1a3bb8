import {
  confirmPasswordReset,
  createUserWithEmailAndPassword,
  EmailAuthProvider,
  type Persistence,
  reauthenticateWithCredential,
  sendPasswordResetEmail,
  signInWithEmailAndPassword,
  updateProfile,
  type User,
} from 'firebase/auth';
import { checkPassword } from '../../auth/auth.contract';
import type { FirebaseConfig } from '../../config/config.schemas';
import { FailureError } from '../../contracts/failure';
import { cutText } from '../../formatting/characters';
import { cleanText } from '../../formatting/clean-text';
import { limits } from '../../limits';
import { messages } from '../../messages/messages';
import { callServer } from '../api/send';
import { openAuth, waitForUser } from './firebase-auth';
import { firebaseCodeOf, passwordFailure, throwAsFailure } from './firebase-failure';
import { youngTokenSource } from './firebase-token';
import type { Identity, IdentityProvider } from './identity-provider';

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
  const assertGoodPassword = (password: string) =>
    callServer(checkPassword, { body: { password } }, { baseUrl });

  return {
    getToken: youngTokenSource(auth),
    signOut: () => auth.signOut(),

    async restore(announcedUid) {
      await (announcedUid ? waitForUser(auth, announcedUid) : auth.authStateReady());
      return auth.currentUser && toIdentity(auth.currentUser);
    },

    async signUp({ username, email, password }) {
      await assertGoodPassword(password);
      const { user } = await createUserWithEmailAndPassword(auth, email, password).catch(
        throwAsFailure,
      );
      // The name is needed there only if making the profile fails, so it is no reason to stop.
      await updateProfile(user, { displayName: username }).catch(console.warn);
      return { ...toIdentity(user), name: username };
    },

    async signIn({ email, password }) {
      const { user } = await signInWithEmailAndPassword(auth, email, password).catch(
        throwAsFailure,
      );
      return toIdentity(user);
    },

    async sendPasswordReset(email) {
      await sendPasswordResetEmail(auth, email).catch((error: unknown) => {
        if (firebaseCodeOf(error) !== 'user-not-found') throwAsFailure(error);
      });
    },

    async resetPassword(code, password) {
      await assertGoodPassword(password);
      await confirmPasswordReset(auth, code, password).catch(throwAsFailure);
      await auth.signOut();
    },

    async reauthenticate(password) {
      const user = auth.currentUser;
      // The call that follows then gets its 401.
      if (!user?.email) return {};
      const credential = EmailAuthProvider.credential(user.email, password);
      await reauthenticateWithCredential(user, credential).catch((error: unknown) => {
        if (!WRONG_PASSWORD.includes(firebaseCodeOf(error))) throwAsFailure(error);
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
