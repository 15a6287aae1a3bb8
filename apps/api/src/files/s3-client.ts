import { createHash } from 'node:crypto';
import { AwsV4Signer } from 'aws4fetch';
import type { S3Settings } from '../settings/s3-settings';
import { FileStoreAway } from './file-store';

// For a whole call, with its second try and its body.
const TIMEOUT_MS = 3000;

type Method = 'GET' | 'PUT' | 'DELETE';

const errorCodeIn = (body: Buffer) => /<Code>(\w{1,64})<\/Code>/.exec(body.toString())?.[1];

function describeFault({ name, message, cause }: Error) {
  if (name === 'TimeoutError') return `no answer in ${TIMEOUT_MS / 1000} seconds`;
  const fault = cause as NodeJS.ErrnoException | undefined;
  return fault?.code ?? fault?.message ?? message;
}

/** Makes signed calls to one bucket, at the configured address alone: it follows no redirect. */
export function s3Client({ endpoint, bucket, ...credentials }: S3Settings) {
  const signingKeys = new Map<string, ArrayBuffer>();

  async function send(method: Method, path: string, signal: AbortSignal, content?: Buffer) {
    const hash = createHash('sha256').update(content ?? '');
    const { url, headers } = await new AwsV4Signer({
      ...credentials,
      service: 's3',
      cache: signingKeys,
      method,
      url: `${endpoint}/${bucket}${path}`,
      headers: { 'x-amz-content-sha256': hash.digest('hex') },
    }).sign();
    const body = content && new Uint8Array(content);
    const response = await fetch(url, { method, headers, body, signal, redirect: 'manual' });
    // SeaweedFS answers for a folder as if it were an empty file, but gives it no checksum.
    const isFolder = response.headers.get('etag') === '""';
    return { status: response.status, isFolder, body: Buffer.from(await response.arrayBuffer()) };
  }

  /** Resolves to the answer's body, or to undefined when there is no such key. */
  return async function call(method: Method, path: string, content?: Buffer) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const attempt = () => send(method, path, signal, content);
    // A healthy store also drops an idle connection or answers 500 now and then.
    const first = await attempt().catch(() => undefined);
    const { status, isFolder, body } =
      first && first.status < 500
        ? first
        : await attempt().catch((error: Error) => {
            throw new FileStoreAway(describeFault(error));
          });
    if (status < 300) return isFolder ? undefined : body;
    const code = errorCodeIn(body);
    if (code === 'NoSuchKey' && method !== 'PUT') return undefined;
    throw new FileStoreAway(`it answered ${status}${code ? ` ${code}` : ''}`);
  };
}
