import { checkPartnerVoucher, readCode, redeemPartnerVoucher } from '@synchronia/domain';
import type { Route } from '../../platform/doors';
import type { Services } from '../../platform/services';
import { type VoucherRow, vouchersRepository } from '../redemption/vouchers/vouchers.repository';
import { vouchersService } from '../redemption/vouchers/vouchers.service';

const toAnswer = ({
  code,
  status,
  withdrawalReason,
  headline,
  price,
  dealId,
  ref,
  endsAt,
  redeemedAt,
}: VoucherRow) => ({
  voucher: {
    code,
    status,
    withdrawalReason,
    headline,
    price,
    dealId,
    ref,
    endsAt: endsAt.toISOString(),
    redeemedAt: redeemedAt?.toISOString() ?? null,
  },
});

export function partnerVoucherRoutes(route: Route, { store }: Pick<Services, 'store'>) {
  const vouchers = vouchersRepository(store);
  const rules = vouchersService(store);

  route(checkPartnerVoucher, async ({ actor: { businessId }, params }) =>
    toAnswer(await vouchers.requireByCode(businessId, readCode(params.code))),
  );

  route(redeemPartnerVoucher, async ({ actor: { businessId }, params, idempotencyKey }) => {
    const voucher = await vouchers.requireByCode(businessId, readCode(params.code));
    await rules.redeem(voucher, 'business', idempotencyKey);
    return toAnswer(await vouchers.require(voucher.id));
  });
}
