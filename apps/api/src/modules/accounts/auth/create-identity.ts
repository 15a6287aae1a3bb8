import type { MailServices } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import type { FirebaseSettings } from '../../../platform/settings';
import type { BuiltInIdentity } from './built-in-identity';
import type { IdentityVerifier } from './identity';

/** `builtIn` is present when this server keeps the passwords itself. */
export type ServerIdentity = IdentityVerifier & { builtIn?: BuiltInIdentity };

// Each provider's library is slow to load, and most commands need neither.
const loadFirebase = () => import('./firebase-identity');

/** Rejects unless Firebase accepts these settings. */
export const askFirebase = async (settings: FirebaseSettings) =>
  (await loadFirebase()).openFirebaseAdmin(settings).listUsers(1);

export async function createIdentity(services: MailServices): Promise<ServerIdentity> {
  const { settings, store } = services;
  if (settings.firebase) {
    return (await loadFirebase()).createFirebaseIdentity(settings.firebase, store);
  }
  const builtIn = await (await import('./built-in-identity')).createBuiltInIdentity(services);
  return { ...builtIn, builtIn };
}

/** What this module's use cases are given. */
export type Accounts = Services & { identity: ServerIdentity };
