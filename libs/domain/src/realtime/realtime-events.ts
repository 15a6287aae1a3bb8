import type { Deal } from '../deals/deal';

export interface ServerEvents {
  /** The user's notifications were added to, read or deleted. */
  'notifications:changed': () => void;
  /** A deal that the user likes or watches, as they would now be answered it. */
  'deal:changed': (change: { dealId: string; deal: Deal }) => void;
  /** A group that the user sits in, or has just left, gained or lost a member or closed. */
  'group:changed': (change: { groupId: string; dealId: string }) => void;
  /** One of the user's vouchers was given, redeemed, cancelled or has expired. */
  'vouchers:changed': () => void;
}

export interface ClientEvents {
  /**
   * Adds to the deals that this socket watches, as `dealFingerprint` by id. A deal that no longer
   * has that fingerprint is sent at once.
   */
  'deals:watch': (fingerprints: Record<string, string>) => void;
}

/** Past this, a socket stops watching the deals that it named first. */
export const MAX_WATCHED_DEALS = 500;
