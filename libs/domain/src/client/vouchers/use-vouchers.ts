import { useState } from 'react';
import { toFailure } from '../../contracts/failure';
import type { Voucher } from '../../vouchers/voucher';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { newIdempotencyKey } from '../api/idempotency-key';
import { useNow } from '../api/use-now';
import { usePagedList } from '../api/use-paged-list';
import { useDealOutcome } from '../deals/use-deal-outcome';
import { useOutcome } from '../notices/use-outcome';
import { vouchersApi } from './vouchers.api';

const vouchersOf = (page: { vouchers: Voucher[] }) => page.vouchers;

/** A voucher runs out on the device too, where no server can say so. */
function useAsOfNow() {
  const now = useNow(5000);
  return (voucher: Voucher): Voucher =>
    voucher.status === 'active' && Date.parse(voucher.endsAt) <= +now
      ? { ...voucher, status: 'expired' }
      : voucher;
}

export function useVouchers() {
  const list = usePagedList(vouchersApi.useListVouchersInfiniteQuery({}), vouchersOf);
  return { ...list, items: list.items.map(useAsOfNow()) };
}

export function useVoucher(id: string) {
  const asOfNow = useAsOfNow();
  return toDetail(vouchersApi.useGetVoucherQuery({ params: { id } }, DETAIL_OPTIONS), (answer) =>
    asOfNow(answer.voucher),
  );
}

/** Each resolves to the voucher, or to undefined once the shopper has been told what went wrong. */
export function useVoucherActions() {
  const outcome = useOutcome();
  const dealOutcome = useDealOutcome();
  const [claim, claiming] = vouchersApi.useClaimVoucherMutation();
  const [redeem, redeeming] = vouchersApi.useRedeemVoucherMutation();
  const [check, checking] = vouchersApi.useCheckVoucherMutation();
  const [cancel, cancelling] = vouchersApi.useCancelVoucherMutation();
  // The server keeps a key with its voucher, so one serves for every try from here.
  const [idempotencyKey] = useState(newIdempotencyKey);

  /** With no answer from the server it may have gone through, so it looks before it says otherwise. */
  async function redeemSurely(id: string) {
    const result = await redeem({ params: { id }, idempotencyKey });
    if (!result.error || (toFailure(result.error).status ?? 500) < 500) return result;
    const checked = await check({ params: { id } });
    return checked.data?.voucher.status === 'redeemed' ? checked : result;
  }

  return {
    isBusy: [claiming, redeeming, checking, cancelling].some(({ isLoading }) => isLoading),
    /** `expectedPrice` is the price that the shopper saw. A higher one is refused. */
    claim: async (dealId: string, expectedPrice?: number) =>
      (await dealOutcome(dealId, claim({ params: { dealId }, body: { expectedPrice } })))?.voucher,
    redeem: async (id: string) => (await outcome(redeemSurely(id)))?.voucher,
    cancel: async (id: string) => (await outcome(cancel({ params: { id } })))?.voucher,
  };
}
