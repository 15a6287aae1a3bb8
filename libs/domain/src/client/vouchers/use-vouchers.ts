import type { Voucher } from '../../vouchers/voucher';
import { DETAIL_OPTIONS, toDetail } from '../api/detail';
import { usePagedList } from '../api/use-paged-list';
import { useOutcome } from '../notices/use-outcome';
import { vouchersApi } from './vouchers.api';

const vouchersOf = (page: { vouchers: Voucher[] }) => page.vouchers;

export const useVouchers = () =>
  usePagedList(vouchersApi.useListVouchersInfiniteQuery({}), vouchersOf);

export const useVoucher = (id: string) =>
  toDetail(
    vouchersApi.useGetVoucherQuery({ params: { id } }, DETAIL_OPTIONS),
    (answer) => answer.voucher,
  );

/** Each resolves to the voucher, or to undefined once the shopper has been told what went wrong. */
export function useVoucherActions() {
  const outcome = useOutcome();
  const [claim, claiming] = vouchersApi.useClaimVoucherMutation();
  const [redeem, redeeming] = vouchersApi.useRedeemVoucherMutation();
  const [cancel, cancelling] = vouchersApi.useCancelVoucherMutation();
  return {
    isBusy: claiming.isLoading || redeeming.isLoading || cancelling.isLoading,
    claim: async (dealId: string) => (await outcome(claim({ params: { dealId } })))?.voucher,
    redeem: async (id: string) => (await outcome(redeem({ params: { id } })))?.voucher,
    cancel: async (id: string) => (await outcome(cancel({ params: { id } })))?.voucher,
  };
}
