import type { Contract, RequestOf } from './contract';

/** A call that is ready to send. */
export interface HttpRequest {
  method: Contract['method'];
  /** Path and query, from the host. */
  url: string;
  body?: unknown;
  /** In place of `body`, for a contract with `maxFileBytes`. */
  file?: Blob;
  /** Sent as the `Idempotency-Key` header. */
  idempotencyKey?: string;
}

type Values = Record<string, string | number | boolean | undefined>;

/** Fills a contract's path and query from a request. */
export function httpRequest<Call extends Contract>(
  contract: Call,
  request: RequestOf<Call>,
): HttpRequest {
  const { params, query, body } = request as { params?: Values; query?: Values; body?: unknown };
  const path = contract.path.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(params?.[name] ?? ''),
  );
  const search = Object.entries(query ?? {})
    .flatMap(([name, value]) =>
      value === undefined ? [] : `${encodeURIComponent(name)}=${encodeURIComponent(value)}`,
    )
    .join('&');
  const url = search ? `${path}?${search}` : path;
  return { method: contract.method, url, body, idempotencyKey: request.idempotencyKey };
}
