import { formatPrice, groupServerMessages } from '@synchronia/domain';
import { DomainError, notFound } from '../../../platform/errors';
import type { OfferedDeal } from './settlement.repository';
import type { Standing } from './standing.repository';

// Each rule gives the error that a shopper would get, so that a screen can say it before the tap.

const { refusals, mailboxUsed, priceChanged } = groupServerMessages;

export const refusal = (code: keyof typeof refusals) =>
  new DomainError(code === 'confirm-email' ? 'forbidden' : 'conflict', code, refusals[code]);

export function refuseIf(error: DomainError | undefined) {
  if (error) throw error;
}

export function whyOffOffer(deal: OfferedDeal) {
  if (!deal.isVisible) return notFound((say) => say.dealNotFound);
  return deal.isUnended ? undefined : refusal('deal-ended');
}

/** A deal with stock gives one voucher to each confirmed mailbox. One that lapsed does not count. */
function whyNoUnits(standing: Standing, units: number) {
  if (standing.stockLeft === null) return undefined;
  if (standing.hasHadOne) return refusal('already-claimed');
  if (standing.openGroupId) return refusal('already-in-group');
  if (standing.stockLeft < units) return refusal('sold-out');
  // Before the mailbox, which would tell a stranger about its owner.
  if (!standing.isVerified) return refusal('confirm-email');
  return standing.isMailboxUsed
    ? new DomainError('conflict', 'already-claimed', mailboxUsed)
    : undefined;
}

export const whyNoVoucher = (deal: OfferedDeal, standing: Standing) =>
  whyOffOffer(deal) ?? (standing.unusedVoucherId ? undefined : whyNoUnits(standing, 1));

export function whyNoGroup(deal: OfferedDeal, standing: Standing) {
  const offOffer = whyOffOffer(deal);
  if (offOffer || standing.openGroupId) return offOffer;
  return deal.participants < 2
    ? refusal('not-a-group-deal')
    : whyNoUnits(standing, deal.participants);
}

/** For an open group that the shopper is not in. It already holds the units for its seats. */
export function whyNoSeat(standing: Standing, hasBlockedMember: boolean) {
  if (standing.openGroupId) return refusal('already-in-group');
  return hasBlockedMember ? refusal('cannot-join') : whyNoUnits(standing, 0);
}

export const whyNotAt = (price: number, expectedPrice = Infinity) =>
  price > expectedPrice
    ? new DomainError('conflict', 'price-changed', priceChanged(formatPrice(price)))
    : undefined;
