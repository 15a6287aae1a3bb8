import type { Deal } from '../deals/deal';

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A few characters that change when the deal does, so that catching up skips what has not. */
export function dealFingerprint(deal: Deal): string {
  const shown = JSON.stringify([
    [deal.title, deal.adTitle, deal.dealDescription, deal.category],
    [deal.price, deal.regularPrice, deal.noOfParticipants, deal.pricePerParticipants],
    [deal.endsAt, deal.hasEnded, deal.soldOut, deal.likeCount, deal.likedByMe],
    // By file name, since one server may be reached under several hosts.
    deal.images.map(({ url }) => url.split('/').pop()),
  ]);
  let hash = FNV_OFFSET;
  for (let index = 0; index < shown.length; index++) {
    hash = Math.imul(hash ^ shown.charCodeAt(index), FNV_PRIME);
  }
  return (hash >>> 0).toString(36);
}
