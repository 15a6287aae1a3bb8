import type { Contract } from '@synchronia/domain';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { recordAction } from '../../modules/operations';
import type { Operator, Staff } from '../../platform/actor';
import type { Store } from '../../platform/database/store';

type Fields = Record<string, unknown>;

/** Enough to match a voucher with a receipt, and too little to redeem it. */
const CODE_END = /[A-Z\d]{3}$/i;

const fieldsOf = (value: unknown): Fields =>
  typeof value === 'object' && value ? { ...value } : {};

const idsIn = (value: unknown) =>
  Object.entries(fieldsOf(value)).flatMap(([name, id]) => (/^_?id$|Id$/.test(name) ? [id] : []));

/** The names of the declared fields that were sent. Their values may be anything, and are not kept. */
async function detailsOf(contract: Contract, { params, query, body }: FastifyRequest) {
  const schemas = await contract.schemas();
  const sent = (part: 'query' | 'body', given: unknown) =>
    Object.keys(schemas[part]?.fields ?? {}).filter((name) => {
      const value = fieldsOf(given)[name];
      return value !== undefined && value !== 'false';
    });
  const [codeEnd] = CODE_END.exec(String(fieldsOf(params).code ?? '')) ?? [];
  return [...(codeEnd ? [`…${codeEnd}`] : []), ...sent('query', query), ...sent('body', body)].join(
    ', ',
  );
}

/**
 * Records a write by staff or an operator as its answer leaves, however it ended. By then the work
 * is done, so a log that cannot be written must not turn the answer into an error.
 */
export async function auditWrite(
  store: Store,
  contract: Contract,
  actor: Staff | Operator,
  { request, statusCode }: FastifyReply,
  payload: unknown,
) {
  const { role, businessId } =
    actor.kind === 'staff' ? actor : { role: actor.kind, businessId: undefined };
  try {
    const answer = typeof payload === 'string' ? fieldsOf(JSON.parse(payload)) : {};
    const named = [request.params, ...(contract.maxFileBytes ? [] : [request.body])];
    await recordAction(store, {
      ...{ role, businessId, name: actor.name, device: actor.device ?? '' },
      at: store.clock(),
      action: `${contract.method} ${contract.path.replace('/api/v1', '')}`,
      details: await detailsOf(contract, request),
      targets: [...named, ...Object.values(answer)]
        .flatMap(idsIn)
        .filter((id) => id !== businessId),
      outcome: statusCode < 400 ? 'done' : String(answer.code ?? statusCode),
    });
  } catch (error) {
    request.log.error({ err: error }, 'An action was not written to the audit log');
  }
}
