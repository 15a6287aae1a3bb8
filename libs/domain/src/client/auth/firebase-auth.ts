import { initializeApp } from 'firebase/app';
import { type Auth, connectAuthEmulator, initializeAuth, type Persistence } from 'firebase/auth';
import type { FirebaseConfig } from '../../config/config.schemas';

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
