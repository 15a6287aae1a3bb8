import type { MailServices } from '../../../platform/mail/mail-queue';
import type { Services } from '../../../platform/services';
import { type BuiltInIdentity, createBuiltInIdentity } from './built-in-identity';
import type { IdentityVerifier } from './identity';

/** `builtIn` is present when this server keeps the passwords itself. */
export type ServerIdentity = IdentityVerifier & { builtIn?: BuiltInIdentity };

export async function createIdentity(services: MailServices): Promise<ServerIdentity> {
  const { settings, store } = services;
  if (settings.firebase) {
    const { createFirebaseIdentity } = await import('./firebase-identity');
    return createFirebaseIdentity(settings.firebase, store);
  }
  const builtIn = await createBuiltInIdentity(services);
  return { ...builtIn, builtIn };
}

/** What this module's use cases are given. */
export type Accounts = Services & { identity: ServerIdentity };
