import type { Store } from '../../database/store';
import { takeDealTurn } from '../groups/deal-turn';
import { refusal } from '../groups/refusal';
import { seatsRepository } from '../groups/seats.repository';
import { assertHasHadNone, assertInStock, assertOnOffer } from '../groups/stock-rules';
import { issuedVouchersRepository } from './issued-vouchers.repository';
import { vouchersRepository } from './vouchers.repository';

type VoucherKey = { id: string; dealId: string };

/** The rules of claiming, redeeming and cancelling. */
export function vouchersService(outer: Store) {
  /** Resolves to whether it was still active. A redeemed voucher is refused. */
  const close = ({ id, dealId }: VoucherKey, status: 'redeemed' | 'cancelled') =>
    takeDealTurn(outer, dealId, async (store) => {
      if (await issuedVouchersRepository(store).close(id, status)) return true;
      if ((await vouchersRepository(store).require(id)).redeemedAt)
        throw refusal('already-redeemed');
      return false;
    });

  return {
    /** Resolves to the voucher's id. */
    claim: (dealId: string, userId: string) =>
      takeDealTurn(outer, dealId, async (store, deal) => {
        assertOnOffer(deal);
        const vouchers = issuedVouchersRepository(store);
        const isLimited = deal.stock !== null;
        const held = await vouchers.findHeld(dealId, userId);
        const unused = held.find(
          ({ status, groupId }) => status === 'active' && (isLimited || !groupId),
        );
        if (unused) return unused.id;

        await assertHasHadNone(store, deal, userId);
        if (isLimited && (await seatsRepository(store).findOpenGroupId(dealId, userId)))
          throw refusal('already-in-group');
        await assertInStock(store, deal, 1);
        const { headline, price } = deal;
        return (await vouchers.issue({ dealId, groupId: null, userId, headline, price })).id;
      }),

    async redeem(voucher: VoucherKey) {
      if (!(await close(voucher, 'redeemed'))) throw refusal('voucher-closed');
    },

    cancel: (voucher: VoucherKey) => close(voucher, 'cancelled'),
  };
}
