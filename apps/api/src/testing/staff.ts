import { startStaffSession } from '@synchronia/domain';
import { inviteOperator, inviteStaff } from '../modules/partner/staff/invitations';
import { OPERATOR } from '../platform/actor';

/** The session that a link opens, and `call` to make calls with it. */
export async function openLink(server, { token: link }, heldToken = undefined) {
  const { status, body } = await server.call(
    startStaffSession,
    { body: { token: link } },
    heldToken,
  );
  if (status !== 200) throw new Error(body.message);
  return { ...body, call: (contract, request) => server.call(contract, request, body.token) };
}

/** A new person of the business, on a device of their own. `more` may give a `name` or an `email`. */
export const signInStaff = async (server, businessId, role = 'owner', more = {}) =>
  openLink(server, await inviteStaff(server.services, OPERATOR, { businessId, role, ...more }));

export const signInOperator = async (server, name = 'Wanjiru') =>
  openLink(server, await inviteOperator(server.services.store, OPERATOR, name));
