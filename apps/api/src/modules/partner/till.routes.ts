import { checkPartnerVoucher, readCode, redeemPartnerVoucher } from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { checkVoucher, redeemByCode, type VoucherRow } from '../redemption';

function toVoucherAnswer({ endsAt, redeemedAt, ...row }: VoucherRow) {
  const { code, status, withdrawalReason, headline, price, dealId, ref } = row;
  const times = { endsAt: endsAt.toISOString(), redeemedAt: redeemedAt?.toISOString() ?? null };
  return { voucher: { code, status, withdrawalReason, headline, price, dealId, ref, ...times } };
}

export function tillRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  route(checkPartnerVoucher, async ({ actor, params }) =>
    toVoucherAnswer(await checkVoucher(store, actor, readCode(params.code))),
  );

  route(redeemPartnerVoucher, async ({ actor, params, idempotencyKey }) =>
    toVoucherAnswer(await redeemByCode(store, actor, readCode(params.code), idempotencyKey)),
  );
}
