import { OperatorError } from '../../platform/errors';
import type { FirebaseSettings, Settings } from '../../platform/settings';
import type { SettingReader } from './setting-reader';

const matching = (pattern: RegExp) => (value: string) => (pattern.test(value) ? value : undefined);

/** Undefined when no `S3_` setting is given. Half a set stops the start: nothing is guessed. */
export function readS3(read: SettingReader) {
  const endpoint = read.parsed(
    'S3_ENDPOINT',
    'an http or https address with no path or password',
    (value) =>
      /^https?:\/\/[^/?#@]+\/?$/.test(value) && URL.canParse(value)
        ? new URL(value).origin
        : undefined,
  );
  const bucket = read.parsed(
    'S3_BUCKET',
    "a bucket's name, such as deal-pictures",
    matching(/^[a-z\d][\w.-]{2,62}$/i),
  );
  const region = read.parsed('S3_REGION', 'a region, such as af-south-1', matching(/^[\w-]+$/));
  const accessKeyId = read.parsed(
    'S3_ACCESS_KEY_ID',
    "a key's id, with no spaces",
    matching(/^[!-~]+$/),
  );
  const secretAccessKey = read.text('S3_SECRET_ACCESS_KEY');

  if (!endpoint && !bucket && !region && !accessKeyId && !secretAccessKey) return undefined;
  return {
    endpoint: required('S3_ENDPOINT', endpoint),
    bucket: required('S3_BUCKET', bucket),
    region: region ?? 'us-east-1',
    accessKeyId: required('S3_ACCESS_KEY_ID', accessKeyId),
    secretAccessKey: required('S3_SECRET_ACCESS_KEY', secretAccessKey),
  };
}

function required(name: string, value: string | undefined) {
  if (value) return value;
  throw new OperatorError(`The setting ${name} is needed, because another S3_ setting is given.`);
}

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

const OPEN_STREET_MAP = {
  url: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  attribution: '© OpenStreetMap contributors',
  attributionUrl: 'https://www.openstreetmap.org/copyright',
};

function isTileTemplate(value: string) {
  const placeholders = [...new Set(value.match(/\{[^}]*\}/g))].sort().join('');
  const hasPlainHost = /^https?:\/\/[\w.:[\]-]+\//.test(value);
  return placeholders === '{x}{y}{z}' && hasPlainHost && URL.canParse(value);
}

export function readTiles(read: SettingReader) {
  const expected = 'none, or an http or https address whose path holds {z}, {x} and {y}';
  const url = read.parsed('MAP_TILE_URL', expected, (value) => {
    if (/^none$/i.test(value)) return null;
    return isTileTemplate(value) ? value : undefined;
  });
  if (url === null) return null;
  // Most tile servers draw OpenStreetMap's data, so its credit stays until it is replaced.
  return {
    url: url ?? OPEN_STREET_MAP.url,
    attribution: read.text('MAP_ATTRIBUTION') ?? OPEN_STREET_MAP.attribution,
    attributionUrl:
      read.url('MAP_ATTRIBUTION_URL', ['https', 'http']) ?? OPEN_STREET_MAP.attributionUrl,
  };
}

/** For the content security policy, which otherwise allows only our own pictures. */
export const tileOrigins = (tiles: Settings['tiles']) => (tiles ? [new URL(tiles.url).origin] : []);
