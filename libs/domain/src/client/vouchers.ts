import { useState } from 'react';
import { toFailure } from '../contracts/failure';
import type { Voucher } from '../vouchers/voucher';
import {
  cancelVoucher,
  claimVoucher,
  getVoucher,
  listVouchers,
  redeemVoucher,
} from '../vouchers/vouchers.contract';
import { api } from './api/base-api';
import { endpoint, pagedEndpoint } from './api/endpoints';
import { DETAIL_OPTIONS, toDetail, usePagedList } from './api/queries';
import { newIdempotencyKey } from './api/send';
import { useNow } from './api/server-clock';
import { useDealOutcome } from './deals/cached-deals';
import { useOutcome } from './notices';

/** The endpoints that claim, list, redeem and cancel vouchers. */
export const vouchersApi = api.injectEndpoints({
  endpoints: (build) => ({
    getVoucher: build.query({ ...endpoint(getVoucher), providesTags: ['Vouchers'] }),
    listVouchers: build.infiniteQuery({
      ...pagedEndpoint(listVouchers),
      providesTags: ['Vouchers'],
    }),
    // Never cached, and never answered from the offline copy.
    checkVoucher: build.mutation(endpoint(getVoucher)),
    claimVoucher: build.mutation({ ...endpoint(claimVoucher), invalidatesTags: ['Vouchers'] }),
    redeemVoucher: build.mutation({ ...endpoint(redeemVoucher), invalidatesTags: ['Vouchers'] }),
    cancelVoucher: build.mutation({ ...endpoint(cancelVoucher), invalidatesTags: ['Vouchers'] }),
  }),
});

const vouchersOf = (page: { vouchers: Voucher[] }) => page.vouchers;

/** A voucher runs out on the device too, where no server can say so. */
function useAsOfNow() {
  const now = useNow(5000);
  return (voucher: Voucher): Voucher =>
    voucher.status === 'active' && Date.parse(voucher.endsAt) <= +now
      ? { ...voucher, status: 'expired' }
      : voucher;
}

/** The user's vouchers, also from the offline copy. */
export function useVouchers() {
  const list = usePagedList(vouchersApi.useListVouchersInfiniteQuery({}), vouchersOf);
  return { ...list, items: list.items.map(useAsOfNow()) };
}

/** One of the user's vouchers, also from the offline copy. */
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
  const [idempotencyKey, setIdempotencyKey] = useState(newIdempotencyKey);

  /** The business may have undone an earlier slide, whose key is then spent. */
  async function redeemAfresh(id: string) {
    const result = await redeem({ params: { id }, idempotencyKey });
    if (toFailure(result.error).code !== 'redemption-undone') return result;
    const fresh = newIdempotencyKey();
    setIdempotencyKey(fresh);
    return redeem({ params: { id }, idempotencyKey: fresh });
  }

  /** With no answer from the server it may have gone through, so it looks before it says otherwise. */
  async function redeemSurely(id: string) {
    const result = await redeemAfresh(id);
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
