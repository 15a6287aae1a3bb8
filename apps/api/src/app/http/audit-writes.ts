import { type Contract, startStaffSession } from '@synchronia/domain';
import type { FastifyRequest, onSendAsyncHookHandler } from 'fastify';
import { type AuditedAction, recordAction } from '../../modules/operations';
import { findMemberships, isForBackOffice } from '../../modules/partner';
import type { Operator, Staff } from '../../platform/actor';
import type { Store } from '../../platform/database/store';
import { schemasOf } from './parse-input';

type Fields = Record<string, unknown>;
type Who = Pick<AuditedAction, 'role' | 'name' | 'device' | 'businessId'>;

/** Enough to match a voucher with a receipt, and too little to redeem it. */
const CODE_END = /[A-Z\d]{3}$/i;

/** Fields that an entry's targets already tell of. */
const IN_TARGETS = /Id$|^filename$/;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value && !Buffer.isBuffer(value) ? { ...value } : {};

const idsIn = (value: unknown) =>
  Object.entries(fieldsOf(value)).flatMap(([name, id]) => (/^_?id$|Id$/.test(name) ? [id] : []));

const whoIs = ({ name, device = '', ...actor }: Staff | Operator): Who =>
  actor.kind === 'staff'
    ? { role: actor.role, businessId: actor.businessId, name, device }
    : { role: 'operator', name, device };

/** Whoever opens a link is a visitor until the answer, which holds their session. */
async function whoJoined(store: Store, answer: Fields): Promise<Who | undefined> {
  const memberships =
    typeof answer.token === 'string' ? await findMemberships(store, answer.token) : [];
  const joined = memberships.find(({ businessId }) => businessId === (answer.businessId ?? null));
  if (!joined) return undefined;
  const { role, name, device, businessId } = joined;
  return { role, name, device, businessId: businessId ?? undefined };
}

/** The names of the declared fields that were sent. Their values may be anything, and are not kept. */
async function detailsOf(contract: Contract, { params, query, body }: FastifyRequest) {
  const schemas = await schemasOf(contract);
  const sent = (part: 'query' | 'body', given: Fields) =>
    Object.keys(schemas[part]?.fields ?? {}).filter(
      (name) => ![undefined, false, 'false'].some((unsent) => unsent === given[name]),
    );
  const [codeEnd] = CODE_END.exec(String(fieldsOf(params).code ?? '')) ?? [];
  const names = [...sent('query', fieldsOf(query)), ...sent('body', fieldsOf(body))].filter(
    (name) => !IN_TARGETS.test(name),
  );
  return [...(codeEnd ? [`…${codeEnd}`] : []), ...names].join(', ');
}

/**
 * The hook that records a write by staff or an operator as its answer leaves, however it ended. By
 * then the work is done, so a log that cannot be written must not turn the answer into an error.
 */
export function auditWrites(
  store: Store,
  contract: Contract,
  actors: WeakMap<FastifyRequest, Staff | Operator>,
): onSendAsyncHookHandler[] {
  const isJoining = contract === startStaffSession;
  if (contract.method === 'GET' || !(isJoining || isForBackOffice(contract.access))) return [];

  async function record(request: FastifyRequest, status: number, payload: unknown) {
    const answer = typeof payload === 'string' ? fieldsOf(JSON.parse(payload)) : {};
    const actor = actors.get(request);
    const who = isJoining ? await whoJoined(store, answer) : actor && whoIs(actor);
    if (!who) return;
    const ids = [request.params, request.body, ...Object.values(answer)].flatMap(idsIn);
    await recordAction(store, {
      ...who,
      at: store.clock(),
      action: `${contract.method} ${contract.path.replace('/api/v1', '')}`,
      details: isJoining ? '' : await detailsOf(contract, request),
      targets: ids.filter((id) => id !== who.businessId),
      outcome: status < 400 ? 'done' : String(answer.code ?? status),
    });
  }

  return [
    async (request, { statusCode }, payload) => {
      await record(request, statusCode, payload).catch((error: unknown) =>
        request.log.error({ err: error }, 'An action was not written to the audit log'),
      );
      return payload;
    },
  ];
}
