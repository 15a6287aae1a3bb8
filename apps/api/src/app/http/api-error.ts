import { serverMessages } from '@synchronia/domain';

/** A refusal that the caller is meant to see, as `{code, message}`. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: { fields?: Record<string, string>; retryAfterSeconds?: number } = {},
  ) {
    super(message);
  }
}

export const notFound = (message: string) => new ApiError(404, 'not-found', message);

export const unavailable = () =>
  new ApiError(503, 'unavailable', serverMessages.unavailable, { retryAfterSeconds: 2 });

export const invalidInput = (fields: Record<string, string>) =>
  new ApiError(400, 'invalid-input', Object.values(fields).join('. '), { fields });

export function tooManyRequests(waitMs: number) {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  const message = serverMessages.tooManyRequests(retryAfterSeconds);
  return new ApiError(429, 'too-many-requests', message, { retryAfterSeconds });
}

/** The token alone says who is calling: an id in the request that names someone else is refused. */
export function assertIsOwn(ownId: string, claimedId: string) {
  if (claimedId !== ownId) throw new ApiError(403, 'forbidden', serverMessages.notYours);
}
