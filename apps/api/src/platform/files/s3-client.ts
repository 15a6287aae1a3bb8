import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsV4Signer } from 'aws4fetch';
import type { S3Settings } from '../settings';
import { FileStoreAway } from './file-store';

// For one try, with its body.
const TIMEOUT_MS = 3000;
// Before each further try, when the store asks us to slow down or has a fault of its own.
const PAUSES_MS = [100, 300, 900, 2700];
const MOST_PAUSED_MS = 5000;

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
    const askedPauseMs = Number(response.headers.get('retry-after')) * 1000 || 0;
    return {
      status: response.status,
      isFolder,
      askedPauseMs,
      body: Buffer.from(await response.arrayBuffer()),
    };
  }

  /** A healthy store also drops an idle connection now and then. */
  function attempt(method: Method, path: string, content?: Buffer) {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    return send(method, path, signal, content)
      .catch(() => send(method, path, signal, content))
      .catch((error: Error) => {
        throw new FileStoreAway(describeFault(error));
      });
  }

  /** Resolves to the answer's body, or to undefined when there is no such key. */
  return async function call(method: Method, path: string, content?: Buffer) {
    const lastTryAt = performance.now() + MOST_PAUSED_MS;
    let answer = await attempt(method, path, content);
    for (const longestMs of PAUSES_MS) {
      // At random, so that calls which were refused together do not return together.
      const pauseMs = Math.max(answer.askedPauseMs, longestMs * (0.5 + Math.random() / 2));
      const mayPass = answer.status === 429 || answer.status >= 500;
      if (!mayPass || performance.now() + pauseMs > lastTryAt) break;
      await sleep(pauseMs);
      answer = await attempt(method, path, content);
    }
    const { status, isFolder, body } = answer;
    if (status < 300) return isFolder ? undefined : body;
    const code = errorCodeIn(body);
    if (code === 'NoSuchKey' && method !== 'PUT') return undefined;
    throw new FileStoreAway(`it answered ${status}${code ? ` ${code}` : ''}`);
  };
}
