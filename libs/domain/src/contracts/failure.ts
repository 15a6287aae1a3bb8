/** The body of every error answer. `message` is fit to show a shopper. */
export interface ErrorAnswer {
  code: string;
  message: string;
  /** For a validation error: what is wrong with each field. */
  fields?: Record<string, string>;
}

/** Anything that went wrong for a client, as plain data. `status` is absent with no answer. */
export interface Failure extends ErrorAnswer {
  status?: number;
}

export class FailureError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

export function isFailure(value: unknown): value is Failure {
  return (
    typeof value === 'object' &&
    value !== null &&
    'code' in value &&
    typeof value.code === 'string' &&
    'message' in value &&
    typeof value.message === 'string'
  );
}

/** Reads whatever was thrown as a failure that can be stored and shown. */
export function toFailure(error: unknown): Failure {
  if (error instanceof FailureError) return error.failure;
  if (error instanceof Error) return { code: 'unexpected', message: error.message };
  return isFailure(error) ? error : { code: 'unexpected', message: String(error) };
}
