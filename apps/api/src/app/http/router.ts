import {
  type Access,
  allContracts,
  type AnswerOf,
  type Contract,
  type InputOf,
  serverMessages,
} from '@synchronia/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { isLostRace } from '../../platform/database/lost-race';
import type { Caller, IdentityVerifier, Viewer } from '../../modules/accounts/auth/identity';
import type { PartnerKeys } from '../../modules/partner/partner-keys.repository';
import type { Settings } from '../settings/settings';
import { ApiError, invalidInput, unavailable } from './api-error';
import { bearerOf, tokenOf } from './credentials';
import { addFileRoute } from './file-body';
import { assertAllowedOrigin, originFor } from './origins';
import { parseInput } from './parse-input';
import type { RateLimiter } from './rate-limiter';
import { noteInLog } from './request-log';

/** What a handler knows of its caller, by the contract's access. */
interface Callers {
  public: object;
  identity: { caller: Caller };
  member: { caller: Caller; viewer: Viewer };
  partner: { businessId: string };
}

type Context<Call extends Contract> = InputOf<Call> &
  Callers[Call['access']] & {
    origin: string;
    idempotencyKey: string | undefined;
    request: FastifyRequest;
    reply: FastifyReply;
  };

export type Route = <Call extends Contract>(
  contract: Call,
  handler: (context: Context<Call>) => Promise<AnswerOf<Call>>,
) => void;

interface RouterParts {
  settings: Settings;
  identity: IdentityVerifier;
  partnerKeys: PartnerKeys;
  limitRate: RateLimiter | undefined;
}

const MAX_RUNS = 3;

function idempotencyKeyOf({ headers }: FastifyRequest) {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && /^[ -~]{1,255}$/.test(key))) return key;
  throw invalidInput({ 'Idempotency-Key': serverMessages.badIdempotencyKey });
}

/** Turns contracts into routes. A handler runs only after access and input have been checked. */
export function createRouter(app: FastifyInstance, parts: RouterParts) {
  const { settings, identity, partnerKeys, limitRate } = parts;
  const unrouted = new Set(Object.values(allContracts()));
  const admitted = new WeakMap<FastifyRequest, Callers[Access]>();
  const countOnce: RateLimiter = async (request, account) => {
    if (!admitted.has(request)) await limitRate?.(request, account);
  };

  async function admitPartner(
    { outlastsRemoval }: Contract,
    request: FastifyRequest,
  ): Promise<Callers['partner']> {
    const key = bearerOf(request);
    const holder = key ? await partnerKeys.findHolder(key) : undefined;
    const caller = holder && `business ${holder.businessId}`;
    noteInLog(request, { caller });
    await countOnce(request, caller);
    if (!holder || (holder.removedAt && !outlastsRemoval))
      throw new ApiError(401, 'unauthenticated', serverMessages.partner.keyNeeded);
    return { businessId: holder.businessId };
  }

  async function admit(contract: Contract, request: FastifyRequest): Promise<Callers[Access]> {
    const { access } = contract;
    assertAllowedOrigin(request, settings);
    if (access === 'partner') return admitPartner(contract, request);
    const token = access === 'public' ? undefined : tokenOf(request);
    const caller = token ? await identity.verify(token) : undefined;
    noteInLog(request, { caller: caller?.uid });
    await countOnce(request, caller?.uid);
    if (access === 'public') return {};
    if (!caller) throw new ApiError(401, 'unauthenticated', serverMessages.signInNeeded);
    if (access === 'identity') return { caller };
    if (!caller.viewer) throw new ApiError(403, 'profile-missing', serverMessages.profileMissing);
    return { caller, viewer: caller.viewer };
  }

  /**
   * A user, deal, group or any other row may be deleted under a handler. The handler then runs again,
   * and gives the answer of a call that came a moment later: 401 if the row was the caller's own.
   */
  async function outlastRaces<Answer>(
    contract: Contract,
    request: FastifyRequest,
    handle: (caller: Callers[Access] | undefined) => Promise<Answer>,
  ) {
    let caller = admitted.get(request);
    for (let runs = 1; ; runs++) {
      try {
        return await handle(caller);
      } catch (error) {
        // Rows that went with the caller's account read as missing, or as someone else's.
        const isRefused = error instanceof ApiError && [403, 404].includes(error.status);
        if (!(isRefused && contract.method !== 'GET') && !isLostRace(error)) throw error;
        caller = await admit(contract, request);
        if (isRefused) throw error;
        if (runs === MAX_RUNS) throw Object.assign(unavailable(), { cause: error });
      }
    }
  }

  const route: Route = (contract, handler) => {
    unrouted.delete(contract);
    const options: RouteOptions = {
      method: contract.method,
      url: contract.path.replace(/\{(\w+)\}/g, ':$1'),
      // Before the body is read, so that a stranger cannot make the server take in a large one.
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        admitted.set(request, await admit(contract, request));
      },
      handler: async (request, reply) => {
        if (contract.feature && !settings.features.includes(contract.feature)) {
          throw new ApiError(404, 'feature-off', serverMessages.featureOff);
        }
        const schemas = await contract.schemas();
        const context = {
          params: schemas.params && parseInput('params', schemas.params, request.params),
          query: schemas.query && parseInput('query', schemas.query, request.query),
          body: schemas.body && parseInput('body', schemas.body, request.body),
          origin: originFor(request, settings),
          idempotencyKey: contract.takesIdempotencyKey ? idempotencyKeyOf(request) : undefined,
          request,
          reply,
        };
        return outlastRaces(contract, request, (caller) =>
          handler({ ...caller, ...context } as Context<typeof contract>),
        );
      },
    };
    if (contract.maxFileBytes) addFileRoute(app, options, contract.maxFileBytes);
    else app.route(options);
  };

  app.addHook('onReady', async () => {
    const paths = [...unrouted].map(({ method, path }) => `${method} ${path}`);
    if (paths.length) throw new Error(`These contracts have no route: ${paths.join(', ')}`);
  });

  return route;
}
