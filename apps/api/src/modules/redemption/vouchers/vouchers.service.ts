import type { Store } from '../../../platform/database/store';
import { takeDealTurn } from '../groups/deal-turn';
import { findStanding } from '../groups/standing.repository';
import { refusal, refuseIf, whyNotAt, whyNoVoucher } from '../groups/taking-rules';
import { issuedVouchersRepository } from './issued-vouchers.repository';
import { vouchersRepository } from './vouchers.repository';

type VoucherKey = { id: string; dealId: string };

/** The rules of claiming, redeeming and cancelling. */
export function vouchersService(outer: Store) {
  return {
    /** Resolves to the voucher's id. */
    claim: (dealId: string, userId: string, expectedPrice?: number) =>
      takeDealTurn(outer, dealId, async (store, deal) => {
        const standing = await findStanding(store, dealId, userId);
        refuseIf(whyNoVoucher(deal, standing));
        if (standing.unusedVoucherId) return standing.unusedVoucherId;
        const { headline, price, endsAt } = deal;
        refuseIf(whyNotAt(price, expectedPrice));
        const voucher = { dealId, groupId: null, userId, headline, price };
        return (await issuedVouchersRepository(store).issue(voucher, endsAt)).id;
      }),

    /** A repeat by the same side with the same key succeeds again. */
    redeem: ({ id, dealId }: VoucherKey, by: 'holder' | 'business', idempotencyKey?: string) =>
      takeDealTurn(outer, dealId, async (store) => {
        const key = idempotencyKey && `${by} ${idempotencyKey}`;
        if (await issuedVouchersRepository(store).close(id, 'redeemed', key)) return;
        const { redeemedAt, redeemKey } = await vouchersRepository(store).require(id);
        if (redeemKey !== key) throw refusal(redeemedAt ? 'already-redeemed' : 'voucher-closed');
      }),

    cancel: ({ id, dealId }: VoucherKey) =>
      takeDealTurn(outer, dealId, async (store) => {
        if (await issuedVouchersRepository(store).close(id, 'cancelled')) return;
        if ((await vouchersRepository(store).require(id)).redeemedAt)
          throw refusal('already-redeemed');
      }),
  };
}
