import {
  type Access,
  type BackOfficeAccess,
  BUSINESS_HEADER,
  type Contract,
} from '@synchronia/domain';
import type { FastifyRequest } from 'fastify';
import type { Staff } from '../../../platform/actor';
import type { Callers } from '../../../platform/doors';
import { forbidden, unauthenticated } from '../../../platform/errors';
import { backOfficeTokenOf, languageOf } from '../../../platform/http/credentials';
import type { Services } from '../../../platform/services';
import { findKeyHolder } from '../keys';
import { findMemberships, noteUse } from './devices';

const ADMITTED: Record<BackOfficeAccess, (Staff['role'] | 'operator')[]> = {
  till: ['key', 'owner', 'staff'],
  partner: ['key', 'owner'],
  device: ['owner', 'staff'],
  owner: ['owner'],
  operator: ['operator'],
};

export const isForBackOffice = (access: Access): access is BackOfficeAccess => access in ADMITTED;

type BackOfficeCaller = Callers['till' | 'operator'] & {
  /** Whose rate limit the call counts against. */
  account: string;
  isRemoved: boolean;
};

/** Asked on every request and never cached, so that a revoked key or device stops at once. */
export async function findBackOfficeCaller(
  { settings, store }: Pick<Services, 'settings' | 'store'>,
  access: BackOfficeAccess,
  request: FastifyRequest,
): Promise<BackOfficeCaller | undefined> {
  const token = backOfficeTokenOf(request, access === 'operator' ? 'operator' : 'staff');
  if (!token) return undefined;
  const language = languageOf(request);

  if (token.startsWith('syn_')) {
    const key = await findKeyHolder(store, token);
    if (!key) return undefined;
    const { id, businessId, removedAt } = key;
    const actor = { kind: 'staff', language, businessId, role: 'key', name: id } as const;
    return { actor, account: `business ${businessId}`, isRemoved: !!removedAt };
  }

  if (!settings.features.includes('backoffice')) return undefined;
  const memberships = await findMemberships(store, token);
  const wanted = request.headers[BUSINESS_HEADER];
  // A call for a branch that the device has lost must not go to another.
  const found =
    wanted && access !== 'device' && access !== 'operator'
      ? memberships.find(({ businessId }) => businessId === wanted)
      : memberships[0];
  if (!found) return undefined;
  await noteUse(store, found, request.headers['accept-language'] ? language : found.language);

  const { staffId, deviceId, device, name, businessId, role, removedAt } = found;
  const person = { language, staffId, deviceId, device, name };
  const standing = { account: `device ${deviceId}`, isRemoved: !!removedAt };
  return businessId && role !== 'operator'
    ? { ...standing, actor: { kind: 'staff', ...person, businessId, role } }
    : { ...standing, actor: { kind: 'operator', ...person } };
}

export function assertAdmitted(
  { outlastsRemoval }: Contract,
  access: BackOfficeAccess,
  caller: BackOfficeCaller | undefined,
) {
  const role = caller?.actor.kind === 'staff' ? caller.actor.role : 'operator';
  const isShut = caller?.isRemoved && !outlastsRemoval;
  if (!caller || (isShut && role === 'key')) {
    throw unauthenticated('unauthenticated', ({ staff }) =>
      access === 'operator' ? staff.operatorNeeded : staff.signInNeeded,
    );
  }
  if (!ADMITTED[access].includes(role)) {
    const isForOwners = role !== 'operator' && ADMITTED[access].includes('owner');
    throw forbidden('forbidden', (say) => (isForOwners ? say.staff.ownersOnly : say.notAllowed));
  }
  if (isShut) throw forbidden('business-removed', (say) => say.staff.businessRemoved);
  return caller;
}
