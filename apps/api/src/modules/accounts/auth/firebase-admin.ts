import { randomUUID } from 'node:crypto';
import { cert, type Credential, initializeApp } from 'firebase-admin/app';
import { getAuth } from 'firebase-admin/auth';
import { OperatorError } from '../../../platform/errors';
import type { FirebaseSettings } from '../../../platform/services';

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
