import { OperatorError } from '../../platform/errors';
import type { FirebaseSettings } from '../../platform/settings';
import type { SettingReader } from './setting-reader';

/** Undefined when no `FIREBASE_` setting is given. Half a set stops the start. */
export function readFirebase(read: SettingReader, { isPublic }: { isPublic: boolean }) {
  const projectId = read.parsed('FIREBASE_PROJECT_ID', 'a project id, such as my-deals', (value) =>
    /^[a-z][a-z\d-]+$/.test(value) ? value : undefined,
  );
  const apiKey = read.text('FIREBASE_API_KEY');
  const credentialsFile = read.text('FIREBASE_CREDENTIALS_FILE');
  const emulatorHost = read.parsed(
    'FIREBASE_AUTH_EMULATOR_HOST',
    'a host and a port, such as 127.0.0.1:9099',
    (value) => (/^[\w.-]+:\d+$/.test(value) && URL.canParse(`http://${value}`) ? value : undefined),
  );

  if (emulatorHost && isPublic) {
    throw new OperatorError(
      'The setting FIREBASE_AUTH_EMULATOR_HOST must be unset on a public server: with it, anyone ' +
        'can sign in as anyone. It needs a loopback HOST, and no PUBLIC_URL or TRUST_PROXY.',
    );
  }
  if (!projectId && !apiKey && !credentialsFile && !emulatorHost) return undefined;
  if (!projectId) throw missing('FIREBASE_PROJECT_ID');
  if (!apiKey) throw missing('FIREBASE_API_KEY');

  if (emulatorHost) {
    return { client: { projectId, apiKey, emulatorUrl: `http://${emulatorHost}` }, emulatorHost };
  }
  if (!credentialsFile) throw missing('FIREBASE_CREDENTIALS_FILE');
  return { client: { projectId, apiKey }, credentialsFile };
}

const missing = (name: string) =>
  new OperatorError(`The setting ${name} must be given when another FIREBASE_ setting is.`);

/** Where a browser must be allowed to connect in order to sign in. */
export function firebaseOrigins(firebase: FirebaseSettings | undefined): string[] {
  if (!firebase) return [];
  const { emulatorUrl } = firebase.client;
  return emulatorUrl
    ? [emulatorUrl]
    : ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com'];
}
