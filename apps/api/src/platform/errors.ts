import {
  type Language,
  type Messages,
  messagesFor,
  type ServerMessages,
  serverMessagesFor,
} from '@synchronia/domain';

/** How each kind of refusal leaves by each door. */
export const OUTCOMES = {
  invalid: { status: 400, exitCode: 1 },
  unusable: { status: 400, exitCode: 2 },
  unauthenticated: { status: 401, exitCode: 1 },
  forbidden: { status: 403, exitCode: 1 },
  'not-found': { status: 404, exitCode: 1 },
  conflict: { status: 409, exitCode: 1 },
  'too-large': { status: 413, exitCode: 1 },
  unsupported: { status: 415, exitCode: 1 },
  'too-many': { status: 429, exitCode: 1 },
  unexpected: { status: 500, exitCode: 1 },
  unavailable: { status: 503, exitCode: 1 },
} as const;

export type ErrorKind = keyof typeof OUTCOMES;

/** All the words of one language: the server's own, and under `app` those that clients also use. */
export type Words = ServerMessages & { app: Messages; language: Language };

export const wordsFor = (language: Language): Words => ({
  ...serverMessagesFor(language),
  app: messagesFor(language),
  language,
});

/** A sentence in whichever language its reader has. Plain text is for the operator alone. */
export type Wording = string | ((say: Words) => string);

export const word = (wording: Wording, language: Language) =>
  typeof wording === 'string' ? wording : wording(wordsFor(language));

/** A refusal that whoever is acting is meant to see. The door words it. `message` is its English. */
export class DomainError extends Error {
  constructor(
    readonly kind: ErrorKind,
    readonly code: string,
    readonly wording: Wording,
    readonly details: { fields?: Record<string, Wording>; retryAfterSeconds?: number } = {},
  ) {
    super(word(wording, 'en'));
  }
}

/** A fault in the installation or on the command line, which only the operator can mend. */
export class OperatorError extends Error {
  constructor(
    message: string,
    readonly kind: ErrorKind = 'invalid',
  ) {
    super(message);
  }
}

const refusing = (kind: ErrorKind) => (code: string, wording: Wording) =>
  new DomainError(kind, code, wording);

export const invalid = refusing('invalid');
export const unauthenticated = refusing('unauthenticated');
export const forbidden = refusing('forbidden');
export const conflict = refusing('conflict');

export const featureOff = () =>
  new DomainError('not-found', 'feature-off', (say) => say.featureOff);

export const notFound = (wording: Wording) => new DomainError('not-found', 'not-found', wording);

export const unavailable = (cause?: unknown) =>
  Object.assign(
    new DomainError('unavailable', 'unavailable', (say) => say.unavailable, {
      retryAfterSeconds: 2,
    }),
    { cause },
  );

export function invalidInput(fields: Record<string, Wording>) {
  const wording: Wording = ({ language }) =>
    Object.values(fields)
      .map((fault) => word(fault, language))
      .join('. ');
  return new DomainError('invalid', 'invalid-input', wording, { fields });
}

export function tooManyRequests(waitMs: number, ownWording?: Wording) {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  const wording: Wording = ownWording ?? ((say) => say.tooManyRequests(retryAfterSeconds));
  return new DomainError('too-many', 'too-many-requests', wording, { retryAfterSeconds });
}

/** Whether a file or a database, embedded or PostgreSQL, had no room to grow. */
export const isDiskFull = (error: unknown) =>
  ['ENOSPC', 'EDQUOT', '53100'].includes(String((error as { code?: unknown } | undefined)?.code));

export const diskFullAdvice = ({ message }: Error) =>
  `The disk is full (${message}). Free some space and try again.`;
