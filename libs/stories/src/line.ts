import type { AnswerOf, Contract, Failure } from '@synchronia/domain';
import type { Transport } from '@synchronia/domain/client';

/** What a story's line does with one call. */
export interface Reply {
  contract: Contract;
  respond(query: URLSearchParams): Promise<Response>;
}

/** Answers a call. The compiler holds `body` to the contract's schema. */
export const answer = <Call extends Contract>(
  contract: Call,
  body: AnswerOf<Call> | ((query: URLSearchParams) => AnswerOf<Call>),
): Reply => ({
  contract,
  respond: async (query) => Response.json(body instanceof Function ? body(query) : body),
});

/** A state in which these calls get no answer. As in the app, the store gives up after a minute. */
export const hanging = (...contracts: Contract[]) => ({
  replies: contracts.map((contract): Reply => ({
    contract,
    respond: () => new Promise(() => undefined),
  })),
});

// The store would try a 5xx again for seconds before it showed the failure.
const REQUEST_TIMEOUT = 408;

/** A state in which these calls fail. */
export const failing = (...contracts: Contract[]) => ({
  replies: contracts.map((contract): Reply => ({
    contract,
    respond: async () => new Response(null, { status: REQUEST_TIMEOUT }),
  })),
});

/** A state in which the server has no such thing. */
export const missing = (contract: Contract) => ({
  replies: ({ failure }: { failure: Failure }): Reply[] => [
    { contract, respond: async () => Response.json(failure, { status: 404 }) },
  ],
});

/** A reply serves the call's public twin too. */
const patternOf = ({ path }: Contract) =>
  new RegExp(`^${path.replace('/api/v1/', '/api/v1/(public/)?').replace(/\{\w+\}/g, '[^/]+')}$`);

/** In place of `fetch`. The first reply that fits a call is used, and a call with none is an error. */
export const openLine =
  (replies: Reply[]): Transport =>
  async (url, { method }) => {
    const { pathname, searchParams } = new URL(url, location.origin);
    const reply = replies.find(
      ({ contract }) => contract.method === method && patternOf(contract).test(pathname),
    );
    if (reply) return reply.respond(searchParams);
    const message = `This story has no sample for ${method} ${pathname}`;
    console.error(message);
    return Response.json({ code: 'no-sample', message }, { status: 400 });
  };
