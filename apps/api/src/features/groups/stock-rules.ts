import { serverMessages } from '@synchronia/domain';
import type { Store } from '../../database/store';
import { notFound } from '../../http/api-error';
import { issuedVouchersRepository } from '../vouchers/issued-vouchers.repository';
import type { LockedDeal } from './deal-turn';
import { refusal } from './refusal';
import { settlementRepository } from './settlement.repository';

export function assertOnOffer(deal: LockedDeal) {
  if (!deal.isVisible) throw notFound(serverMessages.dealNotFound);
  if (!deal.isUnended) throw refusal('deal-ended');
}

export async function assertInStock(store: Store, deal: LockedDeal, units: number) {
  const left = await settlementRepository(store).stockLeft(deal.id);
  if (left !== null && left < units) throw refusal('sold-out');
}

/** A deal with stock gives each shopper one voucher. One that lapsed does not count. */
export async function assertHasHadNone(store: Store, deal: LockedDeal, userId: string) {
  if (deal.stock === null) return;
  const held = await issuedVouchersRepository(store).findHeld(deal.id, userId);
  if (held.length) throw refusal('already-claimed');
}
