import { createHash } from 'node:crypto';
import type { Caller } from '../../../platform/doors';
import { conflict, forbidden, invalidInput, unauthenticated } from '../../../platform/errors';

/** What the server needs from any identity provider. */
export interface IdentityVerifier {
  /** Undefined for a token that is unknown, expired or revoked, or whose user is disabled. */
  verify(token: string): Promise<Caller | undefined>;
  isEmailTaken(email: string): Promise<boolean>;
  /**
   * Guards what cannot be undone: refuses unless the caller has just proved who they are.
   * The refusal is an error of the field `password`, never a 401, which would sign them out.
   */
  assertRecentProof(caller: Caller, password: string | undefined): Promise<void>;
  /** Ends every session but the caller's, or with Firebase all. Call `assertRecentProof` first. */
  setPassword(caller: Caller, password: string): Promise<void>;
  endAllSessions(uid: string): Promise<void>;
  /** For a provider that keeps the sessions itself: whether it has ended those as old as this. */
  isSignInRevoked?(uid: string, signedInAt: Date): Promise<boolean>;
  /** Follows a change of `users.disabledAt`. Disabling ends every session for good. */
  setDisabled(uid: string, isDisabled: boolean): Promise<void>;
  /** Erases the identity and ends its sessions. Harmless to repeat. Not for use in a transaction. */
  remove(uid: string): Promise<void>;
}

export function requireSignedIn(caller: Caller | undefined) {
  if (caller) return caller;
  throw unauthenticated('unauthenticated', (say) => say.signInNeeded);
}

/** The caller's id as a shopper. */
export function requireProfile({ shopperId }: Caller) {
  if (shopperId) return shopperId;
  throw forbidden('profile-missing', (say) => say.profileMissing);
}

export async function assertUncommonPassword(password: string, field = 'password') {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  // The form that is hashed, in which full-width letters are plain ones.
  const plain = password.normalize('NFKC');
  const isOneCharacter = new Set(plain).size === 1;
  if (isOneCharacter || dictionary['passwords-common'].includes(plain.toLowerCase())) {
    throw invalidInput({ [field]: (say) => say.commonPassword });
  }
}

export const hashOf = (token: string) => createHash('sha256').update(token).digest('base64url');

export const emailTaken = () => conflict('email-taken', (say) => say.app.auth.emailTaken);

export const SESSION_SECONDS = 30 * 24 * 3600;
