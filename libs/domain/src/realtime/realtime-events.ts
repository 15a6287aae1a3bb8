import type { Deal } from '../deals/deal';

/** What the server sends over the socket. */
export interface ServerEvents {
  /** The user's notifications were added to, read or deleted. */
  'notifications:changed': () => void;
  /** A deal that the user likes or watches, as they would now be answered it. */
  'deal:changed': (change: { dealId: string; deal: Deal }) => void;
  /** A group that the user sits in, or has just left, gained or lost a member or closed. */
  'group:changed': (change: { groupId: string; dealId: string }) => void;
  /** One of the user's vouchers was given, redeemed, cancelled or has expired. */
  'vouchers:changed': () => void;
  /** The user's friends, or their requests either way, changed. */
  'friends:changed': () => void;
  /** A conversation that the user is in gained or lost a message, or they entered or read it. */
  'conversation:changed': (change: { conversationId: string }) => void;
}

/** What a client sends over the socket. */
export interface ClientEvents {
  /**
   * Adds to the deals that this socket watches, as `dealFingerprint` by id. A deal that no longer
   * has that fingerprint is sent at once.
   */
  'deals:watch': (fingerprints: Record<string, string>) => void;
}

/** Past this, a socket stops watching the deals that it named first. */
export const MAX_WATCHED_DEALS = 500;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A few characters that change when the deal does, so that catching up skips what has not. */
export function dealFingerprint(deal: Deal): string {
  const shown = JSON.stringify([
    [deal.title, deal.adTitle, deal.dealDescription, deal.category, deal.conditions, deal.valid],
    [deal.price, deal.regularPrice, deal.noOfParticipants, deal.pricePerParticipants],
    [deal.endsAt, deal.hasEnded, deal.soldOut, deal.likeCount, deal.likedByMe],
    [deal.rating, deal.reviewCount, deal.fewLeft, deal.openGroup],
    // By file name, since one server may be reached under several hosts.
    deal.images.map(({ url }) => url.split('/').pop()),
  ]);
  let hash = FNV_OFFSET;
  for (let index = 0; index < shown.length; index++) {
    hash = Math.imul(hash ^ shown.charCodeAt(index), FNV_PRIME);
  }
  return (hash >>> 0).toString(36);
}
