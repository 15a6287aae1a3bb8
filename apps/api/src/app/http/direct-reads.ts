import type { AnswerOf, Contract, RequestOf } from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Callers, Route } from '../../platform/doors';
import { featureOff } from '../../platform/errors';
import { originFor } from '../../platform/http/origins';
import type { Settings } from '../../platform/settings';
import { parseInput, queryParser, schemasOf } from './parse-input';

type Who = 'public' | 'member';
type Readable<As extends Who> = Contract & {
  access: As | 'public' | (As extends 'member' ? 'identity' : never);
};

/** Answers as the call's route would. The type lets in only the calls that its caller may make. */
export type Read<As extends Who> = <Call extends Readable<As>>(
  contract: Call,
  request: RequestOf<Call>,
) => Promise<AnswerOf<Call>>;

interface Routed {
  handler(context: never): Promise<unknown>;
  parseQuery: ReturnType<typeof queryParser>;
}

/** Lets a page read from the handlers that are given to `route`, with no HTTP and one check of its caller. */
export function withDirectReads(overHttp: Route, settings: Settings) {
  const routed = new Map<Contract, Routed>();

  const route: Route = (contract, handler) => {
    routed.set(contract, { handler, parseQuery: queryParser() });
    overHttp(contract, handler);
  };

  function readerFor<As extends Who>(
    who: Callers[As],
    request: FastifyRequest,
    reply: FastifyReply,
  ) {
    async function read(contract: Contract, { params, query }: Record<string, unknown>) {
      if (contract.feature && !settings.features.includes(contract.feature)) throw featureOff();
      const schemas = await schemasOf(contract);
      const call = routed.get(contract);
      const context = {
        ...{ ...who, request, reply, origin: originFor(request, settings) },
        params: schemas.params && parseInput('params', schemas.params, params),
        query: schemas.query && call?.parseQuery(schemas.query, query),
      };
      return call?.handler(context as never);
    }
    return read as Read<As>;
  }

  return { route, readerFor };
}

export type ReaderFor = ReturnType<typeof withDirectReads>['readerFor'];
