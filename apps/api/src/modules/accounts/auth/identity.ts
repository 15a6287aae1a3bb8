/** A caller who has a profile. `id` is the wire's `_id`. */
export interface Viewer {
  id: string;
}

/** Whoever a valid token belongs to. `viewer` is absent until they have made their profile. */
export interface Caller {
  uid: string;
  email: string;
  name: string;
  viewer: Viewer | undefined;
  /** Where this server keeps the sessions. */
  sessionId?: string;
  /** When they last gave their password, where the token tells. */
  provenAt?: Date;
}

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
  /** Follows a change of `users.disabledAt`. Disabling ends every session for good. */
  setDisabled(uid: string, isDisabled: boolean): Promise<void>;
  /** Erases the identity and ends its sessions. Harmless to repeat. Not for use in a transaction. */
  remove(uid: string): Promise<void>;
}
