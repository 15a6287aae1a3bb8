// Signing out is done on the device at once. The server is told as soon as it can be reached.
import type { IdentityProvider, StoreContext } from '../platform';
import { readStored, writeStored } from '../stored-values';

type Device = Pick<StoreContext, 'identity' | 'storage' | 'isSignOutOwed'>;

/** The device has signed out, and the server has yet to hear of it. */
export const isSignOutOwed = async (device: Device) =>
  device.isSignOutOwed || (await readStored(device.storage, 'owedSignOut', Boolean)) !== null;

export async function oweSignOut(device: Device) {
  await writeStored(device.storage, 'owedSignOut', {});
  // In memory only where storage fails. Otherwise a tab would not learn that another has told the
  // server, and would go on to end the session of whoever signed in there next.
  if (!(await isSignOutOwed(device))) device.isSignOutOwed = true;
}

/** Rejects while the server is out of reach. */
export async function finishSignOut(device: Device) {
  if (!(await isSignOutOwed(device))) return;
  await device.identity.signOut();
  device.isSignOutOwed = false;
  await writeStored(device.storage, 'owedSignOut', null);
}

/** A new session would replace the cookie of the old one, which could then never be ended. */
export function finishingSignOutFirst(device: Device): IdentityProvider {
  const { identity } = device;
  const first: Pick<IdentityProvider, 'signIn' | 'signUp'> = {
    signIn: (...args) => finishSignOut(device).then(() => identity.signIn(...args)),
    signUp: (...args) => finishSignOut(device).then(() => identity.signUp(...args)),
  };
  // Not a spread, which would drop the methods of a class.
  return Object.assign(Object.create(identity) as IdentityProvider, first);
}
