import { ECDH } from 'node:crypto';

/** One encrypted and signed push. */
export interface PushRequest {
  endpoint: string;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

export interface PushAnswer {
  outcome: 'sent' | 'gone' | 'refused' | 'throttled' | 'rejected' | 'away';
  /** For the log. It never holds the endpoint. */
  reason: string;
  retryAfter?: string;
}

/** The browsers' push services. */
export interface PushServices {
  /** An endpoint is a caller's input, so nothing is stored or sent for one that fails this. */
  accepts(endpoint: string): boolean;
  post(request: PushRequest, signal: AbortSignal): Promise<PushAnswer>;
}

const PATIENCE_MS = 10_000;

const HOSTS =
  /^(fcm\.googleapis\.com|([a-z\d-]+\.)+(push\.services\.mozilla\.com|notify\.windows\.com|push\.apple\.com))$/;

export function isBrowsersEndpoint(endpoint: string) {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, hostname, port, username, password } = new URL(endpoint);
  return protocol === 'https:' && !port && !username && !password && HOSTS.test(hostname);
}

const bytesOf = (text: string) => Buffer.from(/^[\w-]+=*$/.test(text) ? text : '', 'base64url');

export const isAuthSecret = (text: string) => bytesOf(text).length === 16;

/** An uncompressed point that lies on the curve. */
export function isPublicKey(text: string) {
  try {
    return bytesOf(text)[0] === 4 && !!ECDH.convertKey(bytesOf(text), 'prime256v1');
  } catch {
    return false;
  }
}

function outcomeOf(status: number): PushAnswer['outcome'] {
  if (status < 300) return 'sent';
  if (status === 404 || status === 410) return 'gone';
  if (status === 401 || status === 403) return 'refused';
  if (status === 429) return 'throttled';
  return status === 408 || status >= 500 ? 'away' : 'rejected';
}

/** In place of `web-push`'s own sender, which has no deadline for the whole and reads any length. */
export const postPush =
  (patienceMs = PATIENCE_MS): PushServices['post'] =>
  async ({ endpoint, headers, body }, stopping) => {
    // Inside `AbortSignal.any`, an `AbortSignal.timeout` can be collected before it fires.
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), patienceMs);
    const signal = AbortSignal.any([stopping, late.signal]);
    try {
      const init = { method: 'POST', redirect: 'manual', headers, body, signal } as const;
      const { status, headers: answered, body: unread } = await fetch(endpoint, init);
      await unread?.cancel();
      const retryAfter = answered.get('retry-after') ?? undefined;
      return { outcome: outcomeOf(status), reason: `status ${status}`, retryAfter };
    } catch (error) {
      const { cause } = error as { cause?: { code?: string } };
      return { outcome: 'away', reason: cause?.code ?? 'no answer' };
    } finally {
      clearTimeout(timer);
    }
  };
