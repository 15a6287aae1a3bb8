import type { AnswerOf, Contract, RequestOf } from '../../contracts/contract';
import { FailureError, isFailure } from '../../contracts/failure';
import { type HttpRequest, httpRequest } from '../../contracts/http-request';
import { coreMessages as english, type CoreMessages } from '../../messages/en/core';

/** The part of `fetch` that a call needs. */
export type Transport = (
  url: string,
  init: {
    method: string;
    headers: Record<string, string>;
    body?: string | Blob;
    signal?: AbortSignal;
    /** Call it as a file starts to leave, and as more of it does. 30 s with no call is a failure. */
    onProgress?(): void;
  },
) => Promise<Response>;

/** The least and the most by which the server's clock can be ahead of the device's. */
export interface ClockLead {
  minMs: number;
  maxMs: number;
}

interface Connection {
  baseUrl: string;
  token?: string | null;
  /** The language to ask in, and to tell of a failure in. English unless given. */
  messages?: CoreMessages;
  signal?: AbortSignal;
  transport?: Transport;
  onClockLead?(lead: ClockLead): void;
}

export const READ_TIMEOUT_MS = 15_000;
const WRITE_TIMEOUT_MS = 30_000;
// For a transport that reports no progress: an upload as slow as 1 KB a second still gets through.
const UPLOAD_MS_PER_BYTE = 1;

/** Resolves to the answer's body, or throws a `FailureError`. It never waits for ever. */
export async function send(request: HttpRequest, connection: Connection) {
  const { method, url, body, file, idempotencyKey } = request;
  const { baseUrl, token, signal, transport = fetch, messages = english, onClockLead } = connection;
  const text = messages.general;
  const headers: Record<string, string> = { 'accept-language': text.language };
  if (token) headers.authorization = `Bearer ${token}`;
  if (idempotencyKey) headers['idempotency-key'] = idempotencyKey;
  if (body !== undefined) headers['content-type'] = 'application/json';

  const timeoutMs = method === 'GET' ? READ_TIMEOUT_MS : WRITE_TIMEOUT_MS;
  const deadline = startDeadline(timeoutMs + (file?.size ?? 0) * UPLOAD_MS_PER_BYTE, signal);
  const onProgress = () => deadline.moveTo(timeoutMs);
  const init = { method, headers, signal: deadline.signal, body: file ?? JSON.stringify(body) };
  const sentAtMs = Date.now();
  const response = await deadline.race(transport(baseUrl + url, { ...init, onProgress }));
  const answeredAtMs = Date.now();
  onProgress();
  // Wi-Fi that wants a login first answers 200 with a page of its own.
  const answer: unknown = response && (await deadline.race(response.json()));
  const hasTimedOut = deadline.stop();

  if (!response || (response.ok && answer === undefined)) {
    throw new FailureError(
      hasTimedOut && method !== 'GET' && !file
        ? { code: 'result-unknown', message: text.resultUnknown }
        : { code: 'network', message: text.networkFailure },
    );
  }
  const { ok, status } = response;
  // The header drops the milliseconds. That of a proxy's error page is not our server's.
  const serverMs = Date.parse(response.headers.get('date') ?? '');
  if (ok && serverMs)
    onClockLead?.({ minMs: serverMs - answeredAtMs, maxMs: serverMs + 1000 - sentAtMs });
  if (ok) return answer;
  const unexplained = { code: 'server', message: text.serverFailure(status) };
  throw new FailureError({ ...(isFailure(answer) ? answer : unexplained), status });
}

export function startDeadline(delayMs: number, cancelled?: AbortSignal) {
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort();
  const aborted = new Promise<undefined>((resolve) =>
    signal.addEventListener('abort', () => resolve(undefined)),
  );
  let timer = setTimeout(abort, delayMs);
  if (cancelled?.aborted) abort();
  cancelled?.addEventListener('abort', abort);
  return {
    signal,
    /** Undefined if `work` fails or is too late, also when it does not heed the signal. */
    race: <Result>(work: Promise<Result>) => Promise.race([work.catch(() => undefined), aborted]),
    moveTo(laterMs: number) {
      clearTimeout(timer);
      timer = setTimeout(abort, laterMs);
    },
    /** True if the time had run out. */
    stop() {
      clearTimeout(timer);
      cancelled?.removeEventListener('abort', abort);
      return signal.aborted && !cancelled?.aborted;
    },
  };
}

/** One call with no store and no cache. */
export function callServer<Call extends Contract>(
  contract: Call,
  request: RequestOf<Call>,
  connection: Connection,
) {
  return send(httpRequest(contract, request), connection) as Promise<AnswerOf<Call>>;
}

/**
 * Names one write, so that a repeat of it is known for one. Keep the key until an answer has come.
 * Not `crypto.randomUUID`, which plain http and React Native lack.
 */
export const newIdempotencyKey = () =>
  [Date.now(), Math.random(), Math.random()]
    .map((part) => part.toString(36).replace('0.', ''))
    .join('-');
