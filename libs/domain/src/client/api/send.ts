import type { AnswerOf, Contract, RequestOf } from '../../contracts/contract';
import { FailureError, isFailure } from '../../contracts/failure';
import { httpRequest, type HttpRequest } from '../../contracts/http-request';
import { messages } from '../../messages/messages';

/** The part of `fetch` that a call needs. */
export type Transport = (
  url: string,
  init: {
    method: string;
    headers: Record<string, string>;
    body?: string | Blob;
    signal?: AbortSignal;
  },
) => Promise<Response>;

interface Connection {
  baseUrl: string;
  token?: string | null;
  signal?: AbortSignal;
  transport?: Transport;
}

/** Resolves to the answer's body, or throws a `FailureError`. */
export async function send(request: HttpRequest, connection: Connection) {
  const { method, url, body, file, idempotencyKey } = request;
  const { baseUrl, token, signal, transport = fetch } = connection;
  const headers: Record<string, string> = { 'accept-language': messages.general.language };
  if (token) headers.authorization = `Bearer ${token}`;
  if (idempotencyKey) headers['idempotency-key'] = idempotencyKey;
  if (body !== undefined) headers['content-type'] = 'application/json';

  const response = await transport(baseUrl + url, {
    method,
    headers,
    signal,
    body: file ?? JSON.stringify(body),
  }).catch(() => undefined);
  // Wi-Fi that wants a login first answers 200 with a page of its own.
  const answer: unknown = await response?.json().catch(() => undefined);

  if (!response || (response.ok && answer === undefined)) {
    throw new FailureError({ code: 'network', message: messages.general.networkFailure });
  }
  if (response.ok) return answer;
  const { status } = response;
  const unexplained = { code: 'server', message: messages.general.serverFailure(status) };
  throw new FailureError({ ...(isFailure(answer) ? answer : unexplained), status });
}

/** One call with no store and no cache. */
export function callServer<Call extends Contract>(
  contract: Call,
  request: RequestOf<Call>,
  connection: Connection,
) {
  return send(httpRequest(contract, request), connection) as Promise<AnswerOf<Call>>;
}
