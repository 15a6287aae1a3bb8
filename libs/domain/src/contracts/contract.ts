import type { AnyObjectSchema, InferType } from 'yup';
import type { Feature } from '../site/config';

/**
 * Who may make a call. `identity` needs a session; `member`, the default, also needs the profile
 * that sign-up creates.
 */
export type Access = 'public' | 'identity' | 'member' | BackOfficeAccess;

/**
 * No shopper's session opens these. `till` takes a business's key and any of its devices, `partner`
 * its key or an owner's device, `device` any of its devices, and `owner` only an owner's.
 */
export type BackOfficeAccess = 'till' | 'partner' | 'device' | 'owner' | 'operator';

/** Where in a request an input travels. */
export type InputPart = 'params' | 'query' | 'body';

/** A call's input by part, and its answer. */
export type CallSchemas = Partial<Record<InputPart, AnyObjectSchema>> & { answer: AnyObjectSchema };

/** The one definition of a call: the client's endpoint and the server's route both come from it. */
export interface Contract<Schemas extends CallSchemas = CallSchemas, Who extends Access = Access> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** From the host, with `{name}` for each of `params`. */
  path: string;
  access: Who;
  summary: string;
  /** Answers 404 while the operator has this feature off. */
  feature?: Feature;
  /** Set when the body is a file of at most this size, and not JSON. */
  maxFileBytes?: number;
  /** A removed business's key still opens this partner call. */
  outlastsRemoval?: boolean;
  /** Takes an `Idempotency-Key` header: a repeat with the same key gets the first answer again. */
  takesIdempotencyKey?: boolean;
  /** Lazy, because a client needs only their types and so never downloads Yup for them. */
  schemas: () => Promise<Schemas>;
}

/** Defines a call. Its access is `member` unless given. */
export function defineContract<Schemas extends CallSchemas, Who extends Access = 'member'>(
  contract: Omit<Contract<Schemas, Who>, 'access'> & { access?: Who },
): Contract<Schemas, Who> {
  return { ...contract, access: contract.access ?? ('member' as Who) };
}

type SchemasOf<Call extends Contract> = Awaited<ReturnType<Call['schemas']>>;
type Infer<Schema> = Schema extends AnyObjectSchema ? InferType<Schema> : never;

/** What the server's handler gets: validated, with defaults filled in. */
export type InputOf<Call extends Contract> = {
  [Part in InputPart & keyof SchemasOf<Call>]: Infer<SchemasOf<Call>[Part]>;
};

type BodyOf<Input> = Input extends { body: infer Body }
  ? Partial<Body> extends Body
    ? { body?: Body }
    : { body: Body }
  : unknown;

/** What a client sends. Every query parameter may be left out, and so may a body that needs no field. */
export type RequestOf<Call extends Contract> = Omit<InputOf<Call>, 'query' | 'body'> &
  BodyOf<InputOf<Call>> & {
    query?: InputOf<Call> extends { query: infer Query } ? Partial<Query> : never;
    /** For a contract with `takesIdempotencyKey`. */
    idempotencyKey?: string;
  };

/** What a call answers when it succeeds. */
export type AnswerOf<Call extends Contract> = Infer<SchemasOf<Call>['answer']>;
