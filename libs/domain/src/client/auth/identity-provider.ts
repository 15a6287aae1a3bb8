import type { Credentials, SignUpDetails } from '../../auth/auth-forms';

export interface Identity {
  uid: string;
  email: string;
  name: string;
}

/**
 * Who the user is, whatever service says so. A refusal is a `FailureError` with a code such as
 * `invalid-credential`, `user-disabled` or `email-taken`.
 */
export interface IdentityProvider {
  /** Whoever is still signed in from before. `announcedUid` is who another tab says signed in. */
  restore(announcedUid?: string): Promise<Identity | null>;
  /** Leaves the new user signed in, so that their profile can be made. */
  signUp(details: SignUpDetails): Promise<Identity>;
  signIn(credentials: Credentials): Promise<Identity>;
  signOut(): Promise<void>;
  sendPasswordReset(email: string): Promise<void>;
  resetPassword(token: string, password: string): Promise<void>;
  /** Proves afresh who the user is. The result goes in the body of the call that needs the proof. */
  reauthenticate(password: string): Promise<{ password?: string }>;
  /** The bearer token for a request, or null where a cookie carries the session. */
  getToken(): Promise<string | null>;
}
