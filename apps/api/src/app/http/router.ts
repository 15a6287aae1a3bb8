import { type Access, allContracts, type Contract } from '@synchronia/domain';
import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { type IdentityVerifier, requireProfile, requireSignedIn } from '../../modules/accounts';
import { assertAdmitted, findBackOfficeCaller, isForBackOffice } from '../../modules/partner';
import type { Operator, Staff } from '../../platform/actor';
import { isLostRace, type Store } from '../../platform/database/store';
import type { Callers, Route, RouteContext } from '../../platform/doors';
import { DomainError, featureOff, invalidInput, unavailable } from '../../platform/errors';
import { fallBackOn, languageOf, tokenOf } from '../../platform/http/credentials';
import { assertAllowedOrigin, originFor } from '../../platform/http/origins';
import type { RateLimiter } from '../../platform/http/rate-limiter';
import { noteInLog } from '../../platform/http/request-log';
import type { Settings } from '../../platform/settings';
import { auditWrites } from './audit-writes';
import { addFileRoute } from './bodies';
import { parseInput, queryParser, schemasOf } from './parse-input';

interface RouterParts {
  settings: Settings;
  identity: IdentityVerifier;
  store: Store;
  limitRate: RateLimiter | undefined;
}

const MAX_RUNS = 3;

function idempotencyKeyOf({ headers }: FastifyRequest) {
  const key = headers['idempotency-key'];
  if (key === undefined || (typeof key === 'string' && /^[ -~]{1,255}$/.test(key))) return key;
  throw invalidInput({ 'Idempotency-Key': (say) => say.badIdempotencyKey });
}

/** Turns contracts into routes. A handler runs only after access and input have been checked. */
export function createRouter(app: FastifyInstance, parts: RouterParts) {
  const { settings, identity, store, limitRate } = parts;
  const unrouted = new Set(Object.values(allContracts()));
  const admitted = new WeakMap<FastifyRequest, Callers[Access]>();
  /** Also those who are then refused for their role. */
  const auditable = new WeakMap<FastifyRequest, Staff | Operator>();
  const countOnce: RateLimiter = async (request, account) => {
    if (!admitted.has(request)) await limitRate?.(request, account);
  };

  async function admit(contract: Contract, request: FastifyRequest): Promise<Callers[Access]> {
    const { access } = contract;
    assertAllowedOrigin(request, settings);
    if (isForBackOffice(access)) {
      const found = await findBackOfficeCaller(parts, access, request);
      noteInLog(request, { caller: found?.account });
      await countOnce(request, found?.account);
      if (found) auditable.set(request, found.actor);
      return assertAdmitted(contract, access, found);
    }
    const token = access === 'public' ? undefined : tokenOf(request);
    const found = token ? await identity.verify(token) : undefined;
    noteInLog(request, { caller: found?.uid });
    fallBackOn(request, found?.language);
    const language = languageOf(request);
    await countOnce(request, found?.uid);
    const visitor = { kind: 'visitor', language } as const;
    if (access === 'public') return { actor: visitor };
    const caller = requireSignedIn(found);
    if (access === 'identity' && !caller.shopperId) return { actor: visitor, caller };
    return { actor: { kind: 'shopper', language, id: requireProfile(caller) }, caller };
  }

  /**
   * A user, deal, group or any other row may be deleted under a handler. The handler then runs again,
   * and gives the answer of a call that came a moment later: 401 if the row was the caller's own.
   */
  async function outlastRaces<Answer>(
    contract: Contract,
    request: FastifyRequest,
    handle: (caller: object | undefined) => Promise<Answer>,
  ) {
    let caller = admitted.get(request);
    for (let runs = 1; ; runs++) {
      try {
        return await handle(caller);
      } catch (error) {
        // Rows that went with the caller's account read as missing, or as someone else's.
        const isRefused =
          error instanceof DomainError && ['forbidden', 'not-found'].includes(error.kind);
        if (!(isRefused && contract.method !== 'GET') && !isLostRace(error)) throw error;
        caller = await admit(contract, request);
        if (isRefused) throw error;
        if (runs === MAX_RUNS) throw unavailable(error);
      }
    }
  }

  const route: Route = (contract, handler) => {
    unrouted.delete(contract);
    const parseQuery = queryParser();
    const options: RouteOptions = {
      method: contract.method,
      url: contract.path.replace(/\{(\w+)\}/g, ':$1'),
      // Before the body is read, so that a stranger cannot make the server take in a large one.
      onRequest: async (request, reply) => {
        reply.header('cache-control', 'no-store');
        admitted.set(request, await admit(contract, request));
      },
      onSend: auditWrites(store, contract, auditable),
      handler: async (request, reply) => {
        if (contract.feature && !settings.features.includes(contract.feature)) throw featureOff();
        const schemas = await schemasOf(contract);
        const context: object = {
          params: schemas.params && parseInput('params', schemas.params, request.params),
          query: schemas.query && parseQuery(schemas.query, request.query),
          body: schemas.body && parseInput('body', schemas.body, request.body),
          origin: originFor(request, settings),
          idempotencyKey: contract.takesIdempotencyKey ? idempotencyKeyOf(request) : undefined,
          request,
          reply,
        };
        return outlastRaces(contract, request, (caller) =>
          handler({ ...caller, ...context } as RouteContext<typeof contract>),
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
