// Signing out is done on the device at once. The server is told as soon as it can be reached.
import type { Platform } from '../platform';
import { readStored, writeStored } from '../stored-values';
import type { IdentityProvider } from './identity-provider';

type Device = Pick<Platform, 'identity' | 'storage'>;

// Only where storage fails. Otherwise a tab would not learn that another has told the server, and
// would go on to end the session of whoever signed in there next.
const owedWithoutStorage = new WeakSet<Device['storage']>();

/** The device has signed out, and the server has yet to hear of it. */
export const isSignOutOwed = async ({ storage }: Device) =>
  owedWithoutStorage.has(storage) || (await readStored(storage, 'owedSignOut', Boolean)) !== null;

export async function oweSignOut(device: Device) {
  await writeStored(device.storage, 'owedSignOut', {});
  if (!(await isSignOutOwed(device))) owedWithoutStorage.add(device.storage);
}

/** Rejects while the server is out of reach. */
export async function finishSignOut(device: Device) {
  if (!(await isSignOutOwed(device))) return;
  await device.identity.signOut();
  owedWithoutStorage.delete(device.storage);
  await writeStored(device.storage, 'owedSignOut', null);
}

/** A new session would replace the cookie of the old one, which could then never be ended. */
export function finishingSignOutFirst(device: Device): IdentityProvider {
  const { identity } = device;
  const first: Pick<IdentityProvider, 'signIn' | 'signUp'> = {
    signIn: (credentials) => finishSignOut(device).then(() => identity.signIn(credentials)),
    signUp: (details) => finishSignOut(device).then(() => identity.signUp(details)),
  };
  // Not a spread, which would drop the methods of a class.
  return Object.assign(Object.create(identity) as IdentityProvider, first);
}
