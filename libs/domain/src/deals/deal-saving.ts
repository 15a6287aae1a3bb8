import type { Deal } from './deal';

/** As much of a deal as `dealSaving` needs. */
export type DealPrices = Pick<Deal, 'price' | 'pricePerParticipants' | 'regularPrice'>;

/**
 * What a deal saves against its regular price, or else against going alone. The percentage is
 * rounded down, so that a card never promises more than the deal gives.
 */
export function dealSaving(deal: DealPrices): { fromPrice: number; percent: number } | null {
  const fromPrice = Math.max(deal.regularPrice ?? 0, deal.price);
  const savedCents = Math.round((fromPrice - deal.pricePerParticipants) * 100);
  if (savedCents <= 0) return null;
  return { fromPrice, percent: Math.floor((savedCents * 100) / Math.round(fromPrice * 100)) };
}
