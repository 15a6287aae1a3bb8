import type { AnswerOf, Contract, InputOf, Language } from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { OnDevice, Operator, Shopper, Staff, Visitor } from './actor';
import type { Services } from './services';
import type { Terminal } from './terminal/terminal';

/** Whoever a valid token belongs to. */
export interface Caller {
  uid: string;
  email: string;
  name: string;
  /** Absent until they have made their profile. */
  shopperId: string | undefined;
  /** The one that their profile was last used in. */
  language?: Language;
  /** Where this server keeps the sessions. */
  sessionId?: string;
  /** When they last gave their password, where the token tells. */
  provenAt?: Date;
}

/** Who a route is called by, for each access that a contract can name. */
export interface Callers {
  public: { actor: Visitor };
  identity: { actor: Visitor | Shopper; caller: Caller };
  member: { actor: Shopper; caller: Caller };
  till: { actor: Staff };
  partner: { actor: Staff };
  device: { actor: Staff & OnDevice };
  owner: { actor: Staff & OnDevice };
  operator: { actor: Operator & OnDevice };
}

export type RouteContext<Call extends Contract> = InputOf<Call> &
  Callers[Call['access']] & {
    /** Where the links in the answer start. */
    origin: string;
    idempotencyKey: string | undefined;
    request: FastifyRequest;
    reply: FastifyReply;
  };

/** Gives a contract its handler, which runs only after access and input have been checked. */
export type Route = <Call extends Contract>(
  contract: Call,
  handler: (context: RouteContext<Call>) => Promise<AnswerOf<Call>>,
) => void;

/** What a command is given. It cannot tell whether it runs alone or inside a running server. */
export interface CommandContext {
  terminal: Terminal;
  /** Opens the database on first use, so that `--help` never does. */
  services(): Promise<Services>;
  /** Fires when the operator interrupts the command. */
  signal: AbortSignal;
}

export interface Job {
  name: string;
  /** How often one of the servers runs it. `wake` also runs it, at once and on every server. */
  everyMs: number;
  /** How many runs one server may have under way, for a job that waits on others. One by default. */
  lanes?: number;
  /** A long job watches `signal`, which fires when the server stops. */
  run(signal: AbortSignal): Promise<unknown>;
}

/** The answer of a call whose status says it all. */
export const OK = { ok: true };

export const done = () => OK;

/** The body of a call whose contract has `maxFileBytes`. */
export const fileOf = ({ body }: FastifyRequest) =>
  Buffer.isBuffer(body) ? body : Buffer.alloc(0);
